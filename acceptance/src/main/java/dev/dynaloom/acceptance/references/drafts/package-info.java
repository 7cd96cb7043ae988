/** A model in which copies meet drafts, and one entity extends another. */
package dev.dynaloom.acceptance.references.drafts;
