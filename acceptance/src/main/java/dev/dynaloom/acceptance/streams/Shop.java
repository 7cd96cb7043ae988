package dev.dynaloom.acceptance.streams;

import dev.dynaloom.Table;

@Table(
    name = "streams",
    entities = {Sale.class, Clerk.class},
    edges = Teamwork.class)
interface Shop {}
