/** The next release of the model, with one of each change that a backfill can make. */
package dev.dynaloom.acceptance.migration.after;
