/** Hand-made keys, whose fields DynamoDB cannot filter on. */
@NullMarked
package dev.dynaloom.acceptance.keyfilters;

import org.jspecify.annotations.NullMarked;
