package dev.dynaloom.acceptance.stored;

import dev.dynaloom.Suppress;
import dev.dynaloom.Table;

/** A table with a binary key that the Enhanced Client shares. */
@Table(
    name = "measurements",
    enhancedClient = true,
    numericKeys = "due",
    entities = Measurement.class)
@Suppress("DL316")
interface Measurements {}
