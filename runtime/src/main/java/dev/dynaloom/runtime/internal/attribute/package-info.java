/** The SDK's attribute values: making, measuring and comparing them. */
@NullMarked
package dev.dynaloom.runtime.internal.attribute;

import org.jspecify.annotations.NullMarked;
