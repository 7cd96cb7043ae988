# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-gyms
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Locker:
    revision: 1
    id: [gym, number]
    tenant: gym
    attributes:
      code: {type: string}
      gym: {type: string}
      large: {type: boolean}
      number: {type: int}
      size: {type: string}
    rows:
      Locker:
        role: main
        partition: _tenant#{gym:text}#Locker#{number:int}
        sort: Locker#{number:int}
        indexes:
          GSI1:
            partition: Locker#numbered#{number:int}
            sort: Locker#{gym:text}
      Locker.unique.code:
        role: guard
        partition: _unique#Locker#code#{code:text}
        sort: _unique
    upgrades:
      digest1:
        results: [large]
        sources: [size]
        since: 1
patterns:
  Locker.numbered: GSI1
