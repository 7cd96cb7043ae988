# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: market-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id]}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Apple:
    revision: 1
    id: [id]
    parents:
      crate:
        node: Crate
        attributes: [crate]
        totals:
          apples: {}
          poor: {when: grade = 'POOR'}
    attributes:
      crate: {type: long}
      grade: {type: enum, constants: [FINE, POOR, ROTTEN]}
      id: {type: long}
    rows:
      Apple:
        role: main
        partition: Apple#{id:long}
        sort: Apple#{id:long}
  Crate:
    revision: 1
    id: [id]
    attributes:
      apples: {type: long, optional: true}
      id: {type: long}
      poor: {type: long, default: '0'}
    rows:
      Crate:
        role: main
        partition: Crate#{id:long}
        sort: Crate#{id:long}
  Desk:
    revision: 1
    id: [firm, id]
    tenant: firm
    attributes:
      firm: {type: string}
      id: {type: long}
    rows:
      Desk:
        role: main
        partition: _tenant#{firm:text}#Desk#{id:long}
        sort: Desk#{id:long}
  Drawer:
    revision: 1
    id: [firm, id]
    tenant: firm
    attributes:
      desk: {type: long}
      firm: {type: string}
      id: {type: long}
    rows:
      Drawer:
        role: main
        partition: _tenant#{firm:text}#Drawer#{id:long}
        sort: Drawer#{id:long}
  Sale:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      kind: {type: string}
      region: {type: string}
      shop: {type: string}
    rows:
      Sale:
        role: main
        partition: Sale#{id:long}
        sort: Sale#{id:long}
    aggregates:
      Sale.aggregate.takings:
        partition: _aggregate#Sale#takings#{region:text}#{shop:text}
        sort: _aggregate
        indexes:
          GSI2:
            partition: _aggregate#Sale#takings#{region:text}
            sort: _aggregate#{desc(_count):long:sorted}#
  Shop:
    revision: 1
    id: [id]
    parents:
      town:
        node: Town
        attributes: [town]
        copies:
          name: {source: name}
    eventual: [name]
    attributes:
      id: {type: long}
      name: {type: string}
      town: {type: long}
    rows:
      Shop:
        role: main
        partition: Shop#{id:long}
        sort: Shop#{id:long}
        indexes:
          GSI1:
            partition: Shop#byTown#{town:long}
            sort: Shop#{id:long}
  Stall:
    revision: 1
    id: [id]
    parents:
      town:
        node: Town
        attributes: [town]
        copies:
          name: {source: name}
    attributes:
      id: {type: long}
      name: {type: string}
      town: {type: long}
    rows:
      Stall:
        role: main
        partition: Stall#{id:long}
        sort: Stall#{id:long}
        indexes:
          GSI1:
            partition: Stall#byTown#{town:long}
            sort: Stall#{id:long}
  Till:
    revision: 1
    id: [id]
    attributes:
      coins: {type: long, optional: true}
      id: {type: long}
    rows:
      Till:
        role: main
        partition: Till#{id:long}
        sort: Till#{id:long}
  Town:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Town:
        role: main
        partition: Town#{id:long}
        sort: Town#{id:long}
patterns:
  Sale.best: GSI2
  Shop.byTown: GSI1
  Stall.byTown: GSI1
