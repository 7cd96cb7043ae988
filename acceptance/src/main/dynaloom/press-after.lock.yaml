# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: press-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
types:
  Bookmark:
    revision: 2
    fingerprint: fa7c9879b
    floor: 2
    id: [writer, story]
    edge:
      nodes: [Writer, Story]
      enforced: true
      countedSince: 2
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
  Credit:
    revision: 1
    id: [writer, story]
    edge:
      nodes: [Writer, Story]
      enforced: true
      copies:
        name: {end: from, source: name}
    attributes:
      name: {type: string, optional: true}
      story: {type: long}
      writer: {type: long}
    rows:
      Credit:
        role: main
        partition: Writer#{writer:long}
        sort: Pred#Wrote#Story#{story:long}
      Credit.mirror:
        role: mirror
        partition: Story#{story:long}
        sort: Pred#Wrote#Writer#{writer:long}
  Embargo:
    revision: 2
    fingerprint: ffe275c80
    id: [id]
    version: version
    attributes:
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
    retired: [_ttl]
  Licence:
    revision: 2
    fingerprint: f5f6c25ff
    id: [id]
    attributes:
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
    retired: [_ttl]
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
    revision: 2
    fingerprint: fd3c18262
    id: [id]
    attributes:
      id: {type: long}
      words: {type: int}
    rows:
      Story:
        role: main
        partition: Story#{id:long}
        sort: Story#{id:long}
    aggregates:
      Story.aggregate.total:
        partition: _aggregate#Story#total
        sort: _aggregate
        since: 2
        summed: [words]
  Writer:
    revision: 2
    fingerprint: fe339261d
    floor: 2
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
  Credit.from: table
  Credit.to: table
  Embargo.history: table
  Story.withEdges: table
  Writer.withEdges: table
