# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: forum-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
types:
  Board:
    revision: 3
    fingerprints: [f234dad4e, f4b034424]
    floor: 2
    id: [id]
    attributes:
      id: {type: long}
      language: {type: string}
      title: {type: string}
    rows:
      Board:
        role: main
        partition: Board#{id:long}
        sort: Board#{id:long}
    retired: [GSI1PK, GSI1SK]
  Member:
    revision: 2
    fingerprints: [f83f8f29c]
    floor: 2
    id: [id]
    attributes:
      email: {type: string}
      id: {type: long}
      karma: {type: long}
      name: {type: string}
    rows:
      Member:
        role: main
        partition: Member#{id:long}
        sort: Member#{id:long}
        indexes:
          GSI1:
            partition: Member#byName#{name:text}
            sort: Member#{id:long}
            since: 2
      Member.unique.email:
        role: guard
        partition: _unique#Member#email#{email:text}
        sort: _unique
        since: 2
  Pin:
    revision: 2
    fingerprints: [f024a1df5]
    floor: 2
    id: [board, post]
    edge:
      nodes: [Board, Post]
      enforced: true
      countedSince: 2
      copies:
        title: {end: from, source: title}
    attributes:
      board: {type: long}
      post: {type: long}
      title: {type: string, optional: true}
    rows:
      Pin:
        role: main
        partition: Board#{board:long}
        sort: Pred#Pins#Post#{post:long}
      Pin.mirror:
        role: mirror
        partition: Post#{post:long}
        sort: Pred#Pins#Board#{board:long}
  Post:
    revision: 2
    fingerprints: [f640357a7]
    id: [id]
    attributes:
      author: {type: long}
      board: {type: long}
      flair: {type: string, default: plain}
      id: {type: long}
      score: {type: int}
      text: {type: string}
    rows:
      Post:
        role: main
        partition: Post#{id:long}
        sort: Post#{id:long}
        indexes:
          GSI1:
            partition: Post#byBoard#{board:long}
            sort: Post#{score:int:sorted}#{id:long}
          GSI2:
            partition: Post#byAuthor#{author:long}
            sort: Post#{score:int:sorted}#{id:long}
            since: 2
          GSI3:
            partition: Post#byFlair#{flair:text}
            sort: Post#{score:int:sorted}#{id:long}
            since: 2
      Post.lookup.byText:
        role: lookup
        partition: _lookup#Post#byText#{text:text}
        sort: Post#{id:long}
        since: 2
  Subscription:
    revision: 2
    fingerprints: [fd005c3c2]
    id: [member, board]
    edge:
      nodes: [Member, Board]
      enforced: true
    attributes:
      board: {type: long}
      level: {type: int}
      member: {type: long}
    rows:
      Subscription:
        role: main
        partition: Member#{member:long}
        sort: Pred#Subscribes#Board#{board:long}
      Subscription.mirror:
        role: mirror
        partition: Board#{board:long}
        sort: Pred#Subscribes#Member#{member:long}
        since: 2
  Watch:
    revision: 2
    fingerprints: [f2f54b1ae]
    floor: 2
    id: [member, post]
    edge:
      nodes: [Member, Post]
    attributes:
      member: {type: long}
      post: {type: long}
    rows:
      Watch:
        role: main
        partition: Member#{member:long}
        sort: Pred#Watches#Post#{post:long}
      Watch.mirror:
        role: mirror
        partition: Post#{post:long}
        sort: Pred#Watches#Member#{member:long}
patterns:
  Board.withEdges: table
  Member.byName: GSI1
  Member.withEdges: table
  Pin.from: table
  Pin.to: table
  Post.byAuthor: GSI2
  Post.byBoard: GSI1
  Post.byFlair: GSI3
  Post.byText: table
  Post.withEdges: table
  Subscription.from: table
  Subscription.to: table
  Watch.from: table
  Watch.to: table
