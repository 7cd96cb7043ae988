/** Joins a table's layout to the generated code that maps its types. */
@NullMarked
package dev.dynaloom.runtime.internal.schema;

import org.jspecify.annotations.NullMarked;
