/** A model for upserts, timestamps and transactions over several tables. */
package dev.dynaloom.acceptance.compound;
