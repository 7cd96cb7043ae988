/**
 * What Dynaloom's own tests add to the testkit: a second engine, a record of requests, and faults.
 */
@NullMarked
package dev.dynaloom.testsupport;

import org.jspecify.annotations.NullMarked;
