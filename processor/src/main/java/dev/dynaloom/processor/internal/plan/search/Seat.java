package dev.dynaloom.processor.internal.plan.search;

import dev.dynaloom.processor.internal.plan.key.Slot;

/** A collection's slot, and whether its members lie before their parent there. */
record Seat(Slot slot, boolean backwards) {}
