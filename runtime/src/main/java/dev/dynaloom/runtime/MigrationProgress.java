package dev.dynaloom.runtime;

/**
 * How far one run of a migration has come.
 *
 * @param step what it is doing
 */
public record MigrationProgress(String step, long rowsScanned, long rowsMended) {}
