package dev.dynaloom.acceptance.traversals;

import dev.dynaloom.Table;

@Table(
    name = "traversals",
    entities = {Person.class, Club.class},
    edges = {Friendship.class, Follow.class, Membership.class})
interface Graph {}
