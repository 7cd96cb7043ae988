/**
 * Turns a NoSQL Workbench model into annotated records, by inferring types and keys from its rows.
 */
@NullMarked
package dev.dynaloom.tools.internal.importer;

import org.jspecify.annotations.NullMarked;
