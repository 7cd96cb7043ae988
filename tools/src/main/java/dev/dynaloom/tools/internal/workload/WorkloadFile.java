package dev.dynaloom.tools.internal.workload;

import org.jspecify.annotations.Nullable;

/**
 * A table's workload file, which need not exist.
 *
 * @param path for messages
 * @param text null if there is no such file
 */
public record WorkloadFile(String path, @Nullable String text) {}
