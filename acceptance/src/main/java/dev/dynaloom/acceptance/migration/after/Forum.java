package dev.dynaloom.acceptance.migration.after;

import dev.dynaloom.Table;

@Table(
    name = "forum-after",
    entities = {Account.class, Board.class, Post.class},
    edges = {Subscription.class, Pin.class, Watch.class},
    stream = true)
interface Forum {}
