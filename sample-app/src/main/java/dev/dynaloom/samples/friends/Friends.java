package dev.dynaloom.samples.friends;

import dev.dynaloom.Table;

/** People and how they know each other, as a graph that needs no index. */
@Table(
    name = "friends",
    separator = '-',
    predicateCatalog = true,
    entities = {User.class, Location.class},
    edges = {Sibling.class, Friendship.class, Marriage.class, Meeting.class})
interface Friends {}
