# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: guild-reverted
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
droppedTypes:
  Chore: {revision: 1}
  Desk: {revision: 1}
  Flag: {revision: 1}
  Lane: {revision: 1}
  Task: {revision: 1}
  Visit: {revision: 1}
types:
  Likes:
    revision: 2
    fingerprints: [f068f085a]
    id: [user, liked]
    edge:
      nodes: [User, User]
    attributes:
      liked: {type: long}
      stars: {type: int}
      user: {type: long}
    rows:
      Likes:
        role: main
        partition: User#{user:long}
        sort: Pred#Likes#User#{liked:long}
        indexes:
          GSI1:
            partition: Likes#byStars#{stars:int}
            sort: Likes#{user:long}#{liked:long}
            since: 2
      Likes.mirror:
        role: mirror
        partition: User#{liked:long}
        sort: Pred#LikedBy#User#{user:long}
  User:
    revision: 3
    fingerprints: [ff51b4b2c, fc8bb8a6b]
    floor: 3
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
      name: {type: string}
    rows:
      User:
        role: main
        partition: User#{id:long}
        sort: User#{id:long}
        indexes:
          GSI1:
            partition: User#byCity#{city:text}
            sort: User#{id:long}
            since: 2
      User.unique.name:
        role: guard
        partition: _unique#User#name#{name:text}
        sort: _unique
        since: 3
patterns:
  Likes.byStars: GSI1
  Likes.from: table
  Likes.to: table
  User.byCity: GSI1
  User.withEdges: table
