/** DynamoDB's attribute values, without the SDK, and the stored form of each Java type. */
@NullMarked
package dev.dynaloom.tools.internal.value;

import org.jspecify.annotations.NullMarked;
