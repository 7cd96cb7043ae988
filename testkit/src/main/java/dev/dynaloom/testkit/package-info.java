/** Gives each JUnit test a table of its own on a local DynamoDB engine. */
@NullMarked
package dev.dynaloom.testkit;

import org.jspecify.annotations.NullMarked;
