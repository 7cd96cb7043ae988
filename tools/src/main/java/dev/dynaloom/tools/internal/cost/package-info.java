/**
 * Estimates of capacity, storage, money and partition load, and the findings that follow from them.
 */
@NullMarked
package dev.dynaloom.tools.internal.cost;

import org.jspecify.annotations.NullMarked;
