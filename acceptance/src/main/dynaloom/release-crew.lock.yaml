# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-crew
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
droppedTypes:
  Memo: {revision: 1}
types:
  Hand:
    revision: 2
    fingerprint: f3d03618b
    floor: 2
    id: [id]
    attributes:
      badge: {type: string}
      id: {type: long}
      team: {type: string}
    droppedAttributes: [nickname]
    rows:
      Hand:
        role: main
        partition: Hand#{id:long}
        sort: Hand#{id:long}
      Hand.unique.badge:
        role: guard
        partition: _unique#Hand#badge#{badge:text}
        sort: _unique
        since: 2
    retired: [GSI1PK, GSI1SK]
  Loan:
    revision: 2
    fingerprint: f8ab3a278
    floor: 2
    id: [hand, van]
    edge:
      nodes: [Hand, Van]
      enforced: true
      countedSince: 2
      copies:
        colour: {end: to, source: colour}
    attributes:
      colour: {type: string, optional: true}
      hand: {type: long}
      van: {type: string}
    rows:
      Loan:
        role: main
        partition: Hand#{hand:long}
        sort: Pred#Borrowed#Van#{van:text}
      Loan.mirror:
        role: mirror
        partition: Van#{van:text}
        sort: Pred#Borrowed#Hand#{hand:long}
        since: 2
  Shift:
    revision: 2
    fingerprint: fa0163e73
    id: [id]
    attributes:
      hand: {type: long}
      hours: {type: int}
      id: {type: long}
    rows:
      Shift:
        role: main
        partition: Shift#{id:long}
        sort: Shift#{id:long}
        indexes:
          GSI1:
            partition: Shift#longest#{shard(2):id:long}
            sort: Shift#{hours:int:sorted}#{id:long}
    aggregates:
      Shift.aggregate.perHand:
        partition: _aggregate#Shift#perHand#{hand:long}
        sort: _aggregate
        summed: [hours]
      Shift.aggregate.perLength:
        partition: _aggregate#Shift#perLength#{hours:int}
        sort: _aggregate
        since: 2
  Van:
    revision: 2
    fingerprint: f0c49e7ba
    floor: 2
    id: [plate]
    attributes:
      colour: {type: string}
      plate: {type: string}
    rows:
      Van:
        role: main
        partition: Van#{plate:text}
        sort: Van#{plate:text}
      Van.lookup.byColour:
        role: lookup
        partition: _lookup#Van#byColour#{colour:text}
        sort: Van#{plate:text}
        since: 2
patterns:
  Hand.withEdges: table
  Loan.from: table
  Loan.to: table
  Shift.longest: GSI1
  Van.byColour: table
  Van.withEdges: table
