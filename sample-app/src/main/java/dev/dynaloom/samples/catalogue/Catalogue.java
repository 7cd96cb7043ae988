package dev.dynaloom.samples.catalogue;

import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;

/** Books, albums and videos. All of them share one index. */
@Table(
    name = "catalogue",
    entities = {Book.class, Album.class, Track.class, Video.class, Actor.class},
    edges = Role.class)
@ItemCollection(
    name = "albumWithTracks",
    by = "albumId",
    members = {
      @Member(Album.class),
      @Member(value = Track.class, name = "tracks", sortBy = "number")
    })
@ItemCollection(
    name = "products",
    members = {
      @Member(value = Book.class, name = "books", sortBy = "title"),
      @Member(value = Album.class, name = "albums", sortBy = "title"),
      @Member(value = Video.class, name = "videos", sortBy = "title")
    })
// All products are in one partition of the index, which is enough for how rarely they change.
@Suppress("DL207")
interface Catalogue {}
