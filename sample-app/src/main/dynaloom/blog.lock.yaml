# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: blog
separator: '-'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Post:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      text: {type: string}
      title: {type: string}
    rows:
      Post:
        role: main
        partition: Post-{id:long}
        sort: Post-{id:long}
  PostTag:
    revision: 1
    id: [postId, tagId]
    edge:
      nodes: [Post, Tag]
      enforced: true
      copies:
        postTitle: {end: from, source: title}
        tagTitle: {end: to, source: title}
    attributes:
      postId: {type: long}
      postTitle: {type: string}
      tagId: {type: long}
      tagTitle: {type: string}
    rows:
      PostTag:
        role: main
        partition: Post-{postId:long}
        sort: Tag-{tagId:long}
      PostTag.mirror:
        role: mirror
        partition: Tag-{tagId:long}
        sort: Post-{postId:long}
  Tag:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      title: {type: string}
    rows:
      Tag:
        role: main
        partition: Tag-{id:long}
        sort: Tag-{id:long}
patterns:
  Post.withEdges: table
  PostTag.from: table
  PostTag.to: table
  Tag.withEdges: table
