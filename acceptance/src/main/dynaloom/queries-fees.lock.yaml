# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: queries-fees
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Fee:
    revision: 1
    id: [number]
    attributes:
      number: {type: int}
      payer: {type: string}
    rows:
      Fee:
        role: main
        partition: Fee#{number:int}
        sort: Fee#{number:int}
        indexes:
          GSI1:
            partition: Fee#byPayer#{prefix(payer, 3):text}
            sort: Fee#{number:int}
patterns:
  Fee.anyCase: table
  Fee.byPayer: GSI1
