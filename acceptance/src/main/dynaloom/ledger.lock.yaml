# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: ledger
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: type
enhancedClient: true
indexes:
  GSI1: {partition: stateKey}
types:
  charge:
    revision: 1
    id: [payerId, number]
    version: version
    attributes:
      number: {type: int}
      payerId: {type: string}
      state: {type: string, optional: true}
      version: {type: long, optional: true}
    rows:
      charge:
        role: main
        partition: PAYER#{payerId:text:raw}
        sort: CHARGE#{number:int:raw:0000}
        handMade: true
        indexes:
          GSI1:
            partition: STATE#{state:text:raw}
            handMade: true
  payer:
    revision: 1
    id: [payerId]
    version: version
    attributes:
      payerId: {type: string}
      version: {type: long, optional: true}
    rows:
      payer:
        role: main
        partition: PAYER#{payerId:text:raw}
        sort: PROFILE
        handMade: true
      payer.history:
        role: history
        partition: _history#payer#{payerId:text}
        sort: v#{version:long:sorted}#
  remark:
    revision: 1
    id: [payerId]
    attributes:
      payerId: {type: string}
    rows:
      remark:
        role: main
        partition: PAYER#{payerId:text:raw}
        sort: REMARK
        handMade: true
patterns:
  charge.inState: GSI1
  payer.history: table
