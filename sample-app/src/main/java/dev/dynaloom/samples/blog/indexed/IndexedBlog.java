package dev.dynaloom.samples.blog.indexed;

import dev.dynaloom.Table;
import dev.dynaloom.samples.blog.Post;
import dev.dynaloom.samples.blog.Tag;

/** The blog with one row for each link, which an index reads backwards. */
@Table(
    name = "blog-indexed",
    separator = '-',
    entities = {Post.class, Tag.class},
    edges = PostTag.class)
interface IndexedBlog {}
