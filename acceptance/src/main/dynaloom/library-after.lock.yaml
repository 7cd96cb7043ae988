# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: library-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: books, numeric: [books]}
  GSI2: {partition: GSI2PK, sort: GSI2SK, projects: [_type, id]}
types:
  Author:
    revision: 2
    fingerprints: [f927264e8]
    floor: 2
    id: [id]
    attributes:
      id: {type: long}
      pages: {type: long, default: '0'}
    rows:
      Author:
        role: main
        partition: Author#{id:long}
        sort: Author#{id:long}
  Book:
    revision: 2
    fingerprints: [f30b43b2d]
    floor: 2
    id: [id]
    parents:
      authorId:
        node: Author
        attributes: [authorId]
        countedSince: 2
        parentFloor: 2
        totals:
          pages: {sum: pages, begunIn: 2, addedSince: 2}
      shelfId:
        node: Shelf
        attributes: [shelfId]
        countedSince: 2
        parentFloor: 2
        copies:
          shelfName: {source: name}
        totals:
          books: {begunIn: 2, addedSince: 2}
    attributes:
      authorId: {type: long, optional: true}
      id: {type: long}
      pages: {type: long}
      shelfId: {type: long}
      shelfName: {type: string, optional: true}
    rows:
      Book:
        role: main
        partition: Book#{id:long}
        sort: Book#{id:long}
        indexes:
          GSI2:
            partition: Book#byShelfId#{shelfId:long}
            sort: Book#{id:long}
            since: 2
  Shelf:
    revision: 2
    fingerprints: [f71d7e83d]
    floor: 2
    id: [id]
    attributes:
      books: {type: long, optional: true}
      id: {type: long}
      name: {type: string}
      room: {type: string}
    rows:
      Shelf:
        role: main
        partition: Shelf#{id:long}
        sort: Shelf#{id:long}
        indexes:
          GSI1:
            partition: Shelf#fullest#{room:text}
            sort: '{books:long:raw}'
            since: 2
patterns:
  Book.byShelfId: GSI2
  Shelf.fullest: GSI1
