/** A model with every kind of row that a write must keep in step, for tests of races and faults. */
package dev.dynaloom.acceptance.faults;
