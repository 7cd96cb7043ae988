/** Sample values of a table's types, and the rows that they own. */
@NullMarked
package dev.dynaloom.tools.internal.sample;

import org.jspecify.annotations.NullMarked;
