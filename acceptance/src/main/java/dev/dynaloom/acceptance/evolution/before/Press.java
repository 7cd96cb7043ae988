package dev.dynaloom.acceptance.evolution.before;

import dev.dynaloom.Table;

@Table(
    name = "press-before",
    entities = {Writer.class, Story.class, Licence.class, Offer.class, Embargo.class},
    edges = Bookmark.class)
interface Press {}
