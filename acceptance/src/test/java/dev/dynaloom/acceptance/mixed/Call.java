package dev.dynaloom.acceptance.mixed;

import java.util.Map;
import java.util.function.Supplier;

/**
 * One write, worked out before it is sent.
 *
 * @param send makes the call, and returns the value that it gives, or null
 * @param effect moves the reference, and returns the value that the call must give
 */
record Call(
    String text, Refusals refusals, Supplier<Object> send, Supplier<Map<String, Object>> effect) {}
