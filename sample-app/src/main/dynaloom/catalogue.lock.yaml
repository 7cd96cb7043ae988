# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: catalogue
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Actor:
    revision: 1
    id: [actorId]
    attributes:
      actorId: {type: long}
      name: {type: string}
    rows:
      Actor:
        role: main
        partition: Actor#{actorId:long}
        sort: Actor#{actorId:long}
  Album:
    revision: 1
    id: [albumId]
    attributes:
      albumId: {type: long}
      artist: {type: string}
      title: {type: string}
    rows:
      Album:
        role: main
        partition: Album#{albumId:long}
        sort: Album#{albumId:long}
        indexes:
          GSI1:
            partition: products
            sort: Album#{title:text:sorted}#{albumId:long}
  Book:
    revision: 1
    id: [bookId]
    attributes:
      author: {type: string}
      bookId: {type: long}
      title: {type: string}
    rows:
      Book:
        role: main
        partition: Book#{bookId:long}
        sort: Book#{bookId:long}
        indexes:
          GSI1:
            partition: products
            sort: Book#{title:text:sorted}#{bookId:long}
  Role:
    revision: 1
    id: [videoId, actorId]
    edge:
      nodes: [Video, Actor]
      enforced: true
      copies:
        actorName: {end: to, source: name}
        videoTitle: {end: from, source: title}
    attributes:
      actorId: {type: long}
      actorName: {type: string}
      character: {type: string}
      videoId: {type: long}
      videoTitle: {type: string}
    rows:
      Role:
        role: main
        partition: Video#{videoId:long}
        sort: Actor#{actorId:long}
        indexes:
          GSI1:
            partition: Actor#{actorId:long}
            sort: Video#{videoId:long}
  Track:
    revision: 1
    id: [albumId, number]
    attributes:
      albumId: {type: long}
      number: {type: int}
      title: {type: string}
    rows:
      Track:
        role: main
        partition: Album#{albumId:long}
        sort: Track#{number:int:sorted}#
  Video:
    revision: 1
    id: [videoId]
    attributes:
      title: {type: string}
      videoId: {type: long}
    rows:
      Video:
        role: main
        partition: Video#{videoId:long}
        sort: Video#{videoId:long}
        indexes:
          GSI1:
            partition: products
            sort: Video#{title:text:sorted}#{videoId:long}
patterns:
  Album.all: GSI1
  Book.all: GSI1
  Role.from: table
  Role.to: GSI1
  Video.all: GSI1
  Video.withEdges: table
  albumWithTracks: table
  products: GSI1
