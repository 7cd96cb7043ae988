/** The calls that a generated table offers, by the names that the report and the workload use. */
@NullMarked
package dev.dynaloom.tools.internal.operation;

import org.jspecify.annotations.NullMarked;
