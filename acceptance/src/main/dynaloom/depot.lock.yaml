# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: depot
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Bay:
    revision: 1
    id: [bay]
    version: version
    attributes:
      bay: {type: int}
      version: {type: long}
      weight: {type: int}
    rows:
      Bay:
        role: main
        partition: Bay#{bay:int}
        sort: Bay#{bay:int}
        indexes:
          GSI1:
            partition: bayWithCrates#{bay:int}
            sort: Bay#{bay:int}
      Bay.history:
        role: history
        partition: _history#Bay#{bay:int}
        sort: v#{version:long:sorted}#
  Belt:
    revision: 1
    id: [source, target]
    edge:
      nodes: [Bay, Bay]
      symmetric: true
      enforced: true
    attributes:
      source: {type: int}
      target: {type: int}
      weight: {type: int}
    rows:
      Belt:
        role: main
        partition: Bay#{source:int}
        sort: Pred#Feeds#Bay#{target:int}
  Crate:
    revision: 1
    id: [bay, number]
    attributes:
      bay: {type: int}
      goods: {type: string}
      number: {type: int}
      weight: {type: int}
    rows:
      Crate:
        role: main
        partition: Crate#{shard(3):bay:int,number:int}
        sort: Crate#{number:int:sorted}#{bay:int}
        indexes:
          GSI1:
            partition: bayWithCrates#{bay:int}
            sort: Crate#{number:int:sorted}#
patterns:
  Bay.history: table
  Bay.withEdges: table
  Belt.from: table
  Crate.all: table
  Crate.inBay: GSI1
  Crate.numbered: table
  bayWithCrates: GSI1
