/** A model for patterns over aggregates. */
package dev.dynaloom.acceptance.groups;
