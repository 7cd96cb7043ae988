# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: forum-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Board:
    revision: 1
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
        indexes:
          GSI1:
            partition: Board#byLanguage#{language:text}
            sort: Board#{title:text:sorted}#{id:long}
  Member:
    revision: 1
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
  Pin:
    revision: 1
    id: [board, post]
    edge:
      nodes: [Board, Post]
    attributes:
      board: {type: long}
      post: {type: long}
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
    revision: 1
    id: [id]
    attributes:
      author: {type: long}
      board: {type: long}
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
  Subscription:
    revision: 1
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
  Watch:
    revision: 1
    id: [member, post]
    edge:
      nodes: [Member, Post]
      enforced: true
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
  Board.byLanguage: GSI1
  Board.withEdges: table
  Member.withEdges: table
  Pin.from: table
  Pin.to: table
  Post.byBoard: GSI1
  Post.withEdges: table
  Subscription.from: table
  Watch.from: table
  Watch.to: table
