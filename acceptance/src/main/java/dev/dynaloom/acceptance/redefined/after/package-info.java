@NullMarked
package dev.dynaloom.acceptance.redefined.after;

import org.jspecify.annotations.NullMarked;
