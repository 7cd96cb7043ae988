/** A release whose rows the next one inherits. */
package dev.dynaloom.acceptance.evolution.before;
