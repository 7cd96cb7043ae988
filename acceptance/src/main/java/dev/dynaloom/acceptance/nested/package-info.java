/** Changes and conditions inside nested records and maps. */
@NullMarked
package dev.dynaloom.acceptance.nested;

import org.jspecify.annotations.NullMarked;
