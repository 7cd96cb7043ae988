package dev.dynaloom.acceptance.migration.before;

import dev.dynaloom.Table;

@Table(
    name = "forum-before",
    entities = {Member.class, Board.class, Post.class},
    edges = {Subscription.class, Pin.class, Watch.class})
interface Forum {}
