/** Tenants whose rows reach shared ones, and refer to each other. */
@NullMarked
package dev.dynaloom.acceptance.erasure;

import org.jspecify.annotations.NullMarked;
