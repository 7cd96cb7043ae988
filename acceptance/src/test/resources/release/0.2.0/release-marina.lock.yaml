# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-marina
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Berth:
    revision: 1
    id: [harbour, number]
    tenant: harbour
    version: version
    attributes:
      changedAt: {type: instant}
      code: {type: string}
      harbour: {type: string}
      metres: {type: int}
      number: {type: int}
      pier: {type: string}
      version: {type: long}
    rows:
      Berth:
        role: main
        partition: _tenant#{harbour:text}#Berth#{number:int}
        sort: Berth#{number:int}
        indexes:
          GSI1:
            partition: _tenant#{harbour:text}#Berth#ofLength#{metres:int}
            sort: Berth#{number:int}
      Berth.history:
        role: history
        partition: _tenant#{harbour:text}#_history#Berth#{number:int}
        sort: v#{version:long:sorted}#
      Berth.lookup.onPier:
        role: lookup
        partition: _tenant#{harbour:text}#_lookup#Berth#onPier#{pier:text}
        sort: Berth#{number:int}
      Berth.unique.code:
        role: guard
        partition: _tenant#{harbour:text}#_unique#Berth#code#{code:text}
        sort: _unique
    aggregates:
      Berth.aggregate.perPier:
        partition: _tenant#{harbour:text}#_aggregate#Berth#perPier#{ignoreCase(pier):text}
        sort: _aggregate
        summed: [metres]
  Cable:
    revision: 1
    id: [harbour, source, sink]
    tenant: harbour
    edge:
      nodes: [Berth, Berth]
      symmetric: true
      enforced: true
    attributes:
      harbour: {type: string}
      sink: {type: int}
      source: {type: int}
    rows:
      Cable:
        role: main
        partition: _tenant#{harbour:text}#Berth#{source:int}
        sort: Pred#Feeds#Berth#{sink:int}
  Harbour:
    revision: 1
    id: [harbour]
    tenant: harbour
    attributes:
      calls: {type: map}
      calls{key}: {type: string}
      calls{value}: {type: int}
      harbour: {type: string}
      power: {type: record}
      power.supplier: {type: string, optional: true}
      power.volts: {type: int}
    rows:
      Harbour:
        role: main
        partition: _tenant#{harbour:text}#Harbour
        sort: Harbour#{harbour:text}
patterns:
  Berth.history: table
  Berth.ofLength: GSI1
  Berth.onPier: table
  Berth.withEdges: table
  Cable.from: table
