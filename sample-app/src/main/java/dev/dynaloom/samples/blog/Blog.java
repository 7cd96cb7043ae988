package dev.dynaloom.samples.blog;

import dev.dynaloom.Table;

/** Posts and tags, many to many. Each link is stored at both ends, so no index is needed. */
@Table(
    name = "blog",
    separator = '-',
    entities = {Post.class, Tag.class},
    edges = PostTag.class)
interface Blog {}
