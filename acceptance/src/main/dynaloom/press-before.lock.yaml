# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: press-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
types:
  Bookmark:
    revision: 1
    id: [writer, story]
    edge:
      nodes: [Writer, Story]
    attributes:
      story: {type: long}
      writer: {type: long}
    rows:
      Bookmark:
        role: main
        partition: Writer#{writer:long}
        sort: Pred#Bookmarked#Story#{story:long}
      Bookmark.mirror:
        role: mirror
        partition: Story#{story:long}
        sort: Pred#Bookmarked#Writer#{writer:long}
  Embargo:
    revision: 1
    id: [id]
    version: version
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      version: {type: long}
    rows:
      Embargo:
        role: main
        partition: Embargo#{id:long}
        sort: Embargo#{id:long}
      Embargo.history:
        role: history
        partition: _history#Embargo#{id:long}
        sort: v#{version:long:sorted}#
  Licence:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      code: {type: string}
      id: {type: long}
    rows:
      Licence:
        role: main
        partition: Licence#{id:long}
        sort: Licence#{id:long}
      Licence.unique.code:
        role: guard
        partition: _unique#Licence#code#{code:text}
        sort: _unique
  Offer:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
    rows:
      Offer:
        role: main
        partition: Offer#{id:long}
        sort: Offer#{id:long}
  Story:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      words: {type: int}
    rows:
      Story:
        role: main
        partition: Story#{id:long}
        sort: Story#{id:long}
  Writer:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Writer:
        role: main
        partition: Writer#{id:long}
        sort: Writer#{id:long}
patterns:
  Bookmark.from: table
  Bookmark.to: table
  Embargo.history: table
  Story.withEdges: table
  Writer.withEdges: table
