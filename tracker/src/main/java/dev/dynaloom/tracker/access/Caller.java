package dev.dynaloom.tracker.access;

import dev.dynaloom.tracker.model.TrackerTable;

/**
 * The member whose API key came with the request. A member's endpoint has no other way to the
 * table, so it cannot forget to authenticate.
 *
 * @param db the table, which refuses every key and query of another organisation
 */
public record Caller(String org, String login, TrackerTable db) {}
