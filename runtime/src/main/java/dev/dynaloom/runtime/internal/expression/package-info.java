/** Conditions and changes, which can be sent to DynamoDB or applied to a row at hand. */
@NullMarked
package dev.dynaloom.runtime.internal.expression;

import org.jspecify.annotations.NullMarked;
