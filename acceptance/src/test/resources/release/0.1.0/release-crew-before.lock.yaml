# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-crew-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Hand:
    revision: 1
    id: [id]
    attributes:
      badge: {type: string}
      id: {type: long}
      nickname: {type: string, optional: true}
      team: {type: string}
    rows:
      Hand:
        role: main
        partition: Hand#{id:long}
        sort: Hand#{id:long}
        indexes:
          GSI1:
            partition: Hand#byTeam#{team:text}
            sort: Hand#{id:long}
  Loan:
    revision: 1
    id: [hand, van]
    edge:
      nodes: [Hand, Van]
    attributes:
      hand: {type: long}
      van: {type: string}
    rows:
      Loan:
        role: main
        partition: Hand#{hand:long}
        sort: Pred#Borrowed#Van#{van:text}
  Memo:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
    rows:
      Memo:
        role: main
        partition: Memo#{id:long}
        sort: Memo#{id:long}
  Shift:
    revision: 1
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
  Van:
    revision: 1
    id: [plate]
    attributes:
      colour: {type: string}
      plate: {type: string}
    rows:
      Van:
        role: main
        partition: Van#{plate:text}
        sort: Van#{plate:text}
patterns:
  Hand.byTeam: GSI1
  Hand.withEdges: table
  Loan.from: table
  Shift.longest: GSI1
