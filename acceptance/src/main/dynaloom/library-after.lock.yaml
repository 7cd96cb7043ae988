# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: library-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id]}
  GSI2: {partition: GSI2PK, sort: books, numeric: [books]}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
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
    fingerprints: [faca071c5]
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
          GSI1:
            partition: Book#byShelfId#{shelfId:long}
            sort: Book#{id:long}
            since: 2
  Prize:
    revision: 2
    fingerprints: [f8a0d7c72]
    floor: 2
    id: [id]
    parents:
      publisher:
        node: Publisher
        attributes: [publisher]
        parentFloor: 2
        copies:
          city: {source: city}
    eventual: [city]
    attributes:
      city: {type: string, optional: true}
      id: {type: long}
      publisher: {type: long}
    rows:
      Prize:
        role: main
        partition: Prize#{id:long}
        sort: Prize#{id:long}
        indexes:
          GSI1:
            partition: Prize#byPublisher#{publisher:long}
            sort: Prize#{id:long}
            since: 2
  Publisher:
    revision: 2
    fingerprints: [f6e6a6101]
    floor: 2
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
      name: {type: string}
    rows:
      Publisher:
        role: main
        partition: Publisher#{id:long}
        sort: Publisher#{id:long}
  Review:
    revision: 2
    fingerprints: [ff3b59330]
    floor: 2
    id: [id]
    attributes:
      id: {type: long}
      publisher: {type: long}
    rows:
      Review:
        role: main
        partition: Review#{id:long}
        sort: Review#{id:long}
    retired: [_in.publisher]
  Series:
    revision: 2
    fingerprints: [fd89e9c11]
    id: [id]
    parents:
      publisher:
        node: Publisher
        attributes: [publisher]
        copies:
          name: {source: name}
    attributes:
      id: {type: long}
      name: {type: string, optional: true}
      publisher: {type: long}
      title: {type: string}
    rows:
      Series:
        role: main
        partition: Series#{id:long}
        sort: Series#{id:long}
        indexes:
          GSI1:
            partition: Series#byPublisher#{publisher:long}
            sort: Series#{id:long}
            leaving: true
          GSI3:
            partition: Series#ofPublisher#{publisher:long}
            sort: Series#{title:text:sorted}#{id:long}
            since: 2
  Shelf:
    revision: 2
    fingerprints: [f0e4ba25f]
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
          GSI2:
            partition: Shelf#fullest#{room:text}
            sort: '{books:long:raw}'
            since: 2
patterns:
  Book.byShelfId: GSI1
  Prize.byPublisher: GSI1
  Series.ofPublisher: GSI3
  Shelf.fullest: GSI2
