/** The first release of a model. Its lock is the parent of the next release's. */
package dev.dynaloom.acceptance.migration.before;
