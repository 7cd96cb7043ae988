# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: parcels-before
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  Days: {partition: dayPk, sort: daySk}
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  Depots: {partition: depotPk, sort: depotSk}
  States: {partition: statePk, sort: stateSk}
types:
  Parcel:
    revision: 1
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
          States:
            partition: STATES
            sort: '{state:text:raw}'
            handMade: true
patterns:
  Parcel.byTime: GSI1
