/** Refuses the requests that DynamoDB refuses and moto accepts. */
@NullMarked
package dev.dynaloom.testsupport.check;

import org.jspecify.annotations.NullMarked;
