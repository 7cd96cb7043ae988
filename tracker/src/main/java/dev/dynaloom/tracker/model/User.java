package dev.dynaloom.tracker.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** A person. Users have no tenant field, so that one can belong to several organisations. */
@Entity
public record User(@Id String login, String name) {}
