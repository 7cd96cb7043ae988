package dev.dynaloom.acceptance.stored;

import dev.dynaloom.Table;

/** A table that the Enhanced Client shares. */
@Table(name = "everything", enhancedClient = true, entities = Everything.class)
interface Everythings {}
