/**
 * Turns Java values into the SDK's attribute values and back. Generated mappings are made of {@link
 * StoredField}s, each with a codec from {@link Codecs}.
 */
@NullMarked
package dev.dynaloom.runtime.internal.codec;

import org.jspecify.annotations.NullMarked;
