/** What only Dynaloom and its generated code use. Nothing here or below is promised. */
@NullMarked
package dev.dynaloom.runtime.internal;

import org.jspecify.annotations.NullMarked;
