/** A first release, from which the two others descend. */
package dev.dynaloom.acceptance.evolution.first;
