# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: bounds
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Handle:
    revision: 1
    id: [id]
    attributes:
      about: {type: string}
      email: {type: string}
      id: {type: string}
      name: {type: string}
      town: {type: string}
    rows:
      Handle:
        role: main
        partition: Handle#{id:text}
        sort: Handle#{id:text}
        indexes:
          GSI1:
            partition: Handle#inTown#{town:text}
            sort: Handle#{name:text:sorted}#{id:text}
      Handle.unique.email:
        role: guard
        partition: _unique#Handle#email#{email:text}
        sort: _unique
  Mention:
    revision: 1
    id: [author, named]
    edge:
      nodes: [Handle, Handle]
      enforced: true
    attributes:
      author: {type: string}
      named: {type: string}
    rows:
      Mention:
        role: main
        partition: Handle#{author:text}
        sort: Pred#Mentions#Handle#{named:text}
  Permit:
    revision: 1
    id: [id]
    version: version
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds, optional: true}
      id: {type: string}
      version: {type: long}
    rows:
      Permit:
        role: main
        partition: Permit#{id:text}
        sort: Permit#{id:text}
      Permit.history:
        role: history
        partition: _history#Permit#{id:text}
        sort: v#{version:long:sorted}#
  Tick:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      rank: {type: long}
    rows:
      Tick:
        role: main
        partition: Tick#{id:long}
        sort: Tick#{id:long}
        indexes:
          GSI1:
            partition: Tick#all#{shard(1000):id:long}
            sort: Tick#{rank:long:sorted}#{id:long}
patterns:
  Handle.inTown: GSI1
  Handle.withEdges: table
  Mention.from: table
  Permit.history: table
  Tick.all: GSI1
