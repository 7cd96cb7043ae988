# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: erasure-studio
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Artist:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      sketches: {type: long, default: '0'}
    rows:
      Artist:
        role: main
        partition: Artist#{id:long}
        sort: Artist#{id:long}
  Receipt:
    revision: 1
    id: [org, id]
    tenant: org
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      org: {type: string}
    rows:
      Receipt:
        role: main
        partition: '{org:text:raw}#RECEIPT#{id:long:raw}'
        sort: RECEIPT
        handMade: true
  Sketch:
    revision: 1
    id: [org, id]
    tenant: org
    version: version
    parents:
      after:
        node: Sketch
        attributes: [org, after]
      artist:
        node: Artist
        attributes: [artist]
        totals:
          sketches: {}
    attributes:
      after: {type: long, optional: true}
      artist: {type: long}
      code: {type: string}
      id: {type: long}
      org: {type: string}
      title: {type: string}
      version: {type: long}
    rows:
      Sketch:
        role: main
        partition: _tenant#{org:text}#Sketch#{id:long}
        sort: Sketch#{id:long}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#Sketch#titled#{title:text}
            sort: Sketch#{id:long}
          GSI2:
            partition: Sketch#titledAnywhere#{title:text}
            sort: Sketch#{org:text}#{id:long}
      Sketch.history:
        role: history
        partition: _tenant#{org:text}#_history#Sketch#{id:long}
        sort: v#{version:long:sorted}#
      Sketch.unique.code:
        role: guard
        partition: _unique#Sketch#code#{code:text}
        sort: _unique
    aggregates:
      Sketch.aggregate.perTitle:
        partition: _tenant#{org:text}#_aggregate#Sketch#perTitle#{title:text}
        sort: _aggregate
        indexes:
          GSI1:
            partition: _tenant#{org:text}#_aggregate#Sketch#perTitle
            sort: _aggregate#{desc(_count):long:sorted}#
  Viewing:
    revision: 1
    id: [org, artist, sketch]
    tenant: org
    edge:
      nodes: [Artist, Sketch]
      enforced: true
    attributes:
      artist: {type: long}
      org: {type: string}
      remark: {type: string}
      sketch: {type: long}
    rows:
      Viewing:
        role: main
        partition: Artist#{artist:long}
        sort: Sketch#{org:text}#{sketch:long}
      Viewing.mirror:
        role: mirror
        partition: _tenant#{org:text}#Sketch#{sketch:long}
        sort: Artist#{artist:long}
patterns:
  Artist.everyone: table
  Artist.withEdges: table
  Sketch.commonest: GSI1
  Sketch.history: table
  Sketch.titled: GSI1
  Sketch.titledAnywhere: GSI2
  Sketch.withEdges: table
  Viewing.from: table
  Viewing.to: table
