# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: SNS
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
ttlAttribute: ttl
types:
  Counters:
    revision: 1
    id: [user]
    attributes:
      follower#: {type: long}
      following#: {type: long}
      post#: {type: long}
      user: {type: long in keys}
    rows:
      Counters:
        role: main
        partition: u#{user:long:raw}
        sort: '"count"'
        handMade: true
  Follower:
    revision: 1
    id: [user, other]
    attributes:
      other: {type: long in keys}
      user: {type: long in keys}
    rows:
      Follower:
        role: main
        partition: u#{user:long:raw}#follower
        sort: u#{other:long:raw}
        handMade: true
  Following:
    revision: 1
    id: [user, other]
    attributes:
      other: {type: long in keys}
      user: {type: long in keys}
    rows:
      Following:
        role: main
        partition: u#{user:long:raw}#following
        sort: u#{other:long:raw}
        handMade: true
  Like:
    revision: 1
    id: [post, user]
    attributes:
      post: {type: long in keys}
      user: {type: long in keys}
    rows:
      Like:
        role: main
        partition: p#{post:long:raw}#likelist
        sort: u#{user:long:raw}
        handMade: true
  LikeTotal:
    revision: 1
    id: [post]
    attributes:
      etc: {type: long as string}
      post: {type: long in keys}
    rows:
      LikeTotal:
        role: main
        partition: p#{post:long:raw}#likecount
        sort: '"count"'
        handMade: true
  Post:
    revision: 1
    id: [user, post]
    attributes:
      content: {type: string}
      imageUrl: {type: string}
      post: {type: long in keys}
      timestamp: {type: long as string}
      user: {type: long in keys}
    rows:
      Post:
        role: main
        partition: u#{user:long:raw}#post
        sort: p#{post:long:raw}
        handMade: true
  Profile:
    revision: 1
    id: [user]
    attributes:
      content: {type: string}
      etc: {type: string}
      imageUrl: {type: string}
      name: {type: string}
      user: {type: long in keys}
    rows:
      Profile:
        role: main
        partition: u#{user:long:raw}
        sort: '"info"'
        handMade: true
  TimelineEntry:
    revision: 1
    id: [user, post, author]
    ttl: ttl
    attributes:
      author: {type: long in keys}
      post: {type: long in keys}
      ttl: {type: epoch_seconds}
      user: {type: long in keys}
    rows:
      TimelineEntry:
        role: main
        partition: u#{user:long:raw}#timeline
        sort: p#{post:long:raw}#u#{author:long:raw}
        handMade: true
patterns:
  Follower.ofUser: table
  Following.ofUser: table
  Like.ofPost: table
  Post.ofUser: table
  TimelineEntry.ofUser: table
  userInfo: table
