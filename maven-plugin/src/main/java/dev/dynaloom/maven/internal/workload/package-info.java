/** The workload file: what a table holds, how it is used, by whom, and at what prices. */
@NullMarked
package dev.dynaloom.maven.internal.workload;

import org.jspecify.annotations.NullMarked;
