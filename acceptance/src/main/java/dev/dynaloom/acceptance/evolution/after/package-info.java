/** The next release, with changes that move no key and yet leave stored rows behind. */
package dev.dynaloom.acceptance.evolution.after;
