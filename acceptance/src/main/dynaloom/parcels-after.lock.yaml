# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: parcels-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  Days: {partition: dayPk, sort: daySk}
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
  Depots: {partition: depotPk, sort: depotSk}
  States: {partition: statePk, sort: stateSk}
types:
  Parcel:
    revision: 2
    fingerprints: [f5fde49cf]
    id: [id]
    attributes:
      at: {type: instant in keys}
      depot: {type: string}
      id: {type: long}
      state: {type: string in keys, optional: true}
    rows:
      Parcel:
        role: main
        partition: PARCEL#{id:long:raw}
        sort: PARCEL
        handMade: true
        indexes:
          Days:
            partition: DAYS
            sort: '{at:instant:raw:yyyyMMdd}'
            handMade: true
          GSI1:
            partition: Parcel#byTime#{depot:text}
            sort: Parcel#{at:instant:sorted}#{id:long}
            since: 1
            leaving: true
          GSI2:
            partition: Parcel#byState#{state:text}
            sort: Parcel#{depot:text:sorted}#{id:long}
            since: 2
          GSI3:
            partition: Parcel#byTime#{depot:text}#{shard(2):id:long}
            sort: Parcel#{at:instant:sorted}#{id:long}
            since: 2
          Depots:
            partition: DEPOT#{depot:text:raw}
            sort: '{state:text:raw}'
            handMade: true
            since: 2
          States:
            partition: STATES
            sort: '{state:text:raw}'
            handMade: true
moving: [Parcel.byTime]
patterns:
  Parcel.byState: GSI2
  Parcel.byTime: GSI3
