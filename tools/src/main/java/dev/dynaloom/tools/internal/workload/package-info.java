/** The workload file: what a table holds, how it is used, by whom, and at what prices. */
@NullMarked
package dev.dynaloom.tools.internal.workload;

import org.jspecify.annotations.NullMarked;
