/** DynamoDB's attribute values, without the SDK, and the stored form of each Java type. */
@NullMarked
package dev.dynaloom.maven.internal.value;

import org.jspecify.annotations.NullMarked;
