# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: orchard-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK, projects: [_type, id]}
types:
  Basket:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      poor: {type: long, default: '0'}
    rows:
      Basket:
        role: main
        partition: Basket#{id:long}
        sort: Basket#{id:long}
  Pear:
    revision: 1
    id: [id]
    parents:
      basket:
        node: Basket
        attributes: [basket]
        totals:
          poor: {when: grade = 'POOR'}
      tree:
        node: Tree
        attributes: [tree]
        copies:
          grade: {source: grade}
    attributes:
      basket: {type: long}
      grade: {type: enum, constants: [FINE, POOR, ROTTEN]}
      id: {type: long}
      tree: {type: long}
    rows:
      Pear:
        role: main
        partition: Pear#{id:long}
        sort: Pear#{id:long}
        indexes:
          GSI2:
            partition: Pear#byTree#{tree:long}
            sort: Pear#{id:long}
  Row:
    revision: 1
    id: [id]
    attributes:
      grades: {type: set}
      grades[]: {type: enum, constants: [FINE, POOR, ROTTEN]}
      id: {type: long}
    rows:
      Row:
        role: main
        partition: Row#{id:long}
        sort: Row#{id:long}
      Row.lookup.bearing:
        role: lookup
        partition: _lookup#Row#bearing#{each(grades):text}
        sort: Row#{id:long}
        only: [id]
  Sign:
    revision: 1
    id: [id]
    version: version
    attributes:
      grade: {type: enum, constants: [FINE, POOR, ROTTEN]}
      id: {type: long}
      text: {type: string, optional: true}
      version: {type: long}
    rows:
      Sign:
        role: main
        partition: Sign#{id:long}
        sort: Sign#{id:long}
        indexes:
          GSI1:
            partition: Sign#graded#{grade:text}
            sort: Sign#{id:long}
      Sign.history:
        role: history
        partition: _history#Sign#{id:long}
        sort: v#{version:long:sorted}#
  Tip:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      gate: {type: string}
      id: {type: long}
      picker: {type: string, optional: true}
    rows:
      Tip:
        role: main
        partition: Tip#{id:long}
        sort: Tip#{id:long}
    aggregates:
      Tip.aggregate.given:
        partition: _aggregate#Tip#given#{gate:text}
        sort: _aggregate
  Tree:
    revision: 1
    id: [id]
    attributes:
      grade: {type: enum, constants: [FINE, POOR, ROTTEN]}
      id: {type: long}
    rows:
      Tree:
        role: main
        partition: Tree#{id:long}
        sort: Tree#{id:long}
patterns:
  Pear.byTree: GSI2
  Row.bearing: table
  Sign.graded: GSI1
  Sign.history: table
