/** The library once those are references, with copies and totals. */
package dev.dynaloom.acceptance.references.after;
