# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: library-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id]}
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
  Prize:
    revision: 1
    id: [id]
    parents:
      publisher:
        node: Publisher
        attributes: [publisher]
    attributes:
      id: {type: long}
      publisher: {type: long}
    rows:
      Prize:
        role: main
        partition: Prize#{id:long}
        sort: Prize#{id:long}
  Publisher:
    revision: 1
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
    revision: 1
    id: [id]
    parents:
      publisher:
        node: Publisher
        attributes: [publisher]
    attributes:
      id: {type: long}
      publisher: {type: long}
    rows:
      Review:
        role: main
        partition: Review#{id:long}
        sort: Review#{id:long}
  Series:
    revision: 1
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
patterns:
  Series.byPublisher: GSI1
