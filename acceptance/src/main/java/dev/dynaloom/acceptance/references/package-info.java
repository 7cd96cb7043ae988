/** A model for references to parents, with their copies and totals. */
package dev.dynaloom.acceptance.references;
