/** A serverless feedback service, with personal details that only some roles may read. */
@NullMarked
package dev.dynaloom.samples.feedback;

import org.jspecify.annotations.NullMarked;
