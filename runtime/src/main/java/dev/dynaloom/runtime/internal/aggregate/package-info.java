/**
 * Keeps aggregates. Each counted item has a receipt: a row that says what the figures hold of it,
 * and up to which stream record. A receipt and its groups change in one transaction, so a repeated
 * record changes nothing, and a lost one can be made up for from the table.
 */
@NullMarked
package dev.dynaloom.runtime.internal.aggregate;

import org.jspecify.annotations.NullMarked;
