# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: market-after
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
    revision: 3
    fingerprints: [f1f7c900d, f418487b1]
    floor: 3
    id: [id]
    parents:
      crate:
        node: Crate
        attributes: [crate]
        parentFloor: 2
        totals:
          apples: {begunIn: 2, addedSince: 3}
          poor: {when: grade = 'POOR'}
    attributes:
      crate: {type: long}
      grade: {type: string}
      id: {type: long}
    rows:
      Apple:
        role: main
        partition: Apple#{id:long}
        sort: Apple#{id:long}
  Coin:
    revision: 1
    id: [id]
    parents:
      till:
        node: Till
        attributes: [till]
        parentFloor: 2
        totals:
          coins: {begunIn: 2, addedSince: 1}
    attributes:
      id: {type: long}
      till: {type: long}
    rows:
      Coin:
        role: main
        partition: Coin#{id:long}
        sort: Coin#{id:long}
  Crate:
    revision: 2
    fingerprints: [f2220a2a3]
    floor: 2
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
    revision: 2
    fingerprints: [f0d21eb84]
    floor: 2
    id: [firm, id]
    tenant: firm
    parents:
      desk:
        node: Desk
        attributes: [firm, desk]
        countedSince: 2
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
    revision: 2
    fingerprints: [f63323bfe]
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
        partition: _aggregate#Sale#takings.2#{region:text}#{kind:text}
        sort: _aggregate
        since: 2
        indexes:
          GSI2:
            partition: _aggregate#Sale#takings.2#{region:text}
            sort: _aggregate#{desc(_count):long:sorted}#
            since: 2
    groupings:
      Sale.aggregate.takings:
        partition: _aggregate#Sale#takings#{region}#{shop}
      Sale.aggregate.takings.2:
        partition: _aggregate#Sale#takings.2#{region}#{kind}
  Shop:
    revision: 2
    fingerprints: [fbedae402]
    id: [id]
    parents:
      town:
        node: Town
        attributes: [town]
        copies:
          name: {source: name}
    switched: [name]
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
    revision: 2
    fingerprints: [f67075ac6]
    id: [id]
    parents:
      town:
        node: Town
        attributes: [town]
        copies:
          name: {source: name}
    eventual: [name]
    switched: [name]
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
    revision: 2
    fingerprints: [fbe43bd8e]
    floor: 2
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
