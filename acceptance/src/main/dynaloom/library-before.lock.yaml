# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: library-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Author:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
    rows:
      Author:
        role: main
        partition: Author#{id:long}
        sort: Author#{id:long}
  Book:
    revision: 1
    id: [id]
    attributes:
      authorId: {type: long, optional: true}
      id: {type: long}
      pages: {type: long}
      shelfId: {type: long}
    rows:
      Book:
        role: main
        partition: Book#{id:long}
        sort: Book#{id:long}
  Shelf:
    revision: 1
    id: [id]
    attributes:
      books: {type: long}
      id: {type: long}
      name: {type: string}
      room: {type: string}
    rows:
      Shelf:
        role: main
        partition: Shelf#{id:long}
        sort: Shelf#{id:long}
patterns: {}
