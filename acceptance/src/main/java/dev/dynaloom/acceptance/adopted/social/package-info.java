/** AWS's social network, with its authors' keys. */
@NullMarked
package dev.dynaloom.acceptance.adopted.social;

import org.jspecify.annotations.NullMarked;
