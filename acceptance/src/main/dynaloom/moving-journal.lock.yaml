# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: moving-journal
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Author:
    revision: 1
    id: [id]
    attributes:
      email: {type: string, optional: true}
      id: {type: string}
      joinedAt: {type: instant}
    rows:
      Author:
        role: main
        partition: Author#{id:text}
        sort: Author#{id:text}
      Author.unique.email:
        role: guard
        partition: _unique#Author#email#{email:text}
        sort: _unique
  Piece:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: string}
      text: {type: string}
      version: {type: long}
    rows:
      Piece:
        role: main
        partition: Piece#{id:text}
        sort: Piece#{id:text}
  Vote:
    revision: 1
    id: [author, piece]
    edge:
      nodes: [Author, Piece]
      enforced: true
    attributes:
      author: {type: string}
      piece: {type: string}
    rows:
      Vote:
        role: main
        partition: Author#{author:text}
        sort: Piece#{piece:text}
        indexes:
          GSI1:
            partition: Piece#{piece:text}
            sort: Author#{author:text}
patterns:
  Author.withEdges: table
  Vote.from: table
  Vote.to: GSI1
