package dev.dynaloom.acceptance.evolution.after;

import dev.dynaloom.Table;

@Table(
    name = "press-after",
    entities = {Writer.class, Story.class, Licence.class, Offer.class, Embargo.class},
    edges = {Bookmark.class, Credit.class})
interface Press {}
