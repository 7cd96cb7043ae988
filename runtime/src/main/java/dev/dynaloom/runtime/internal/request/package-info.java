/** Sends requests: tells the listener, and retries what DynamoDB turned away. */
@NullMarked
package dev.dynaloom.runtime.internal.request;

import org.jspecify.annotations.NullMarked;
