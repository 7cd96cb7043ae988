package dev.dynaloom.acceptance.bounds;

import dev.dynaloom.Table;

@Table(
    name = "bounds",
    entities = {Tick.class, Permit.class, Handle.class},
    edges = Mention.class)
interface Bounds {}
