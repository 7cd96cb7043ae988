# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: published-social
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
types:
  Follow:
    revision: 1
    id: [follower, followed]
    edge:
      nodes: [User, User]
      enforced: true
    attributes:
      followed: {type: long}
      follower: {type: long}
    rows:
      Follow:
        role: main
        partition: User#{follower:long}
        sort: Pred#Follows#User#{followed:long}
      Follow.mirror:
        role: mirror
        partition: User#{followed:long}
        sort: Pred#FollowedBy#User#{follower:long}
  Like:
    revision: 1
    id: [postId, userId]
    edge:
      nodes: [Post, User]
      enforced: true
    attributes:
      postId: {type: long}
      userId: {type: long}
    rows:
      Like:
        role: main
        partition: Post#{postId:long}
        sort: User#{userId:long}
      Like.mirror:
        role: mirror
        partition: User#{userId:long}
        sort: Post#{postId:long}
  Post:
    revision: 1
    id: [postId]
    attributes:
      at: {type: instant}
      author: {type: long}
      postId: {type: long}
      text: {type: string}
    rows:
      Post:
        role: main
        partition: Post#{postId:long}
        sort: Post#{postId:long}
      Post.lookup.byAuthor:
        role: lookup
        partition: _lookup#Post#byAuthor#{author:long}
        sort: Post#{at:instant:sorted}#{postId:long}
  TimelineEntry:
    revision: 1
    id: [userId, postId]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      author: {type: long}
      postId: {type: long}
      userId: {type: long}
    rows:
      TimelineEntry:
        role: main
        partition: TimelineEntry#{userId:long}
        sort: TimelineEntry#{postId:long:sorted}#
  User:
    revision: 1
    id: [userId]
    attributes:
      followers: {type: long}
      following: {type: long}
      name: {type: string}
      posts: {type: long}
      userId: {type: long}
    rows:
      User:
        role: main
        partition: User#{userId:long}
        sort: User#{userId:long}
patterns:
  Follow.from: table
  Follow.to: table
  Like.from: table
  Like.to: table
  Post.byAuthor: table
  Post.withEdges: table
  TimelineEntry.ofUser: table
  User.withEdges: table
