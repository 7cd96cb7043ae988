@NullMarked
package dev.dynaloom.acceptance.redefined.before;

import org.jspecify.annotations.NullMarked;
