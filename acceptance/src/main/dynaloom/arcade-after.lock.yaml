# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: arcade-after
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK, projects: [_type, id]}
types:
  Hall:
    revision: 2
    fingerprints: [fc1f98059]
    floor: 2
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
    rows:
      Hall:
        role: main
        partition: Hall#{id:long}
        sort: Hall#{id:long}
  Machine:
    revision: 2
    fingerprints: [fd01a65e0]
    floor: 2
    id: [id]
    parents:
      hall:
        node: Hall
        attributes: [hall]
        countedSince: 2
        parentFloor: 2
        copies:
          city: {source: city}
    eventual: [city]
    attributes:
      city: {type: string, optional: true}
      hall: {type: long}
      id: {type: long}
    rows:
      Machine:
        role: main
        partition: Machine#{id:long}
        sort: Machine#{id:long}
        indexes:
          GSI1:
            partition: Machine#inCity#{city:text}
            sort: Machine#{id:long}
            since: 2
          GSI2:
            partition: Machine#byHall#{hall:long}
            sort: Machine#{id:long}
            since: 2
  Notice:
    revision: 2
    fingerprints: [f2f3b9a1d]
    floor: 2
    id: [id]
    parents:
      hall:
        node: Hall
        attributes: [hall]
        countedSince: 2
        parentFloor: 2
        copies:
          city: {source: city}
    eventual: [city]
    attributes:
      city: {type: string, optional: true}
      hall: {type: long}
      id: {type: long}
    rows:
      Notice:
        role: main
        partition: Notice#{id:long}
        sort: Notice#{id:long}
        indexes:
          GSI2:
            partition: Notice#byHall#{hall:long}
            sort: Notice#{id:long}
            since: 2
patterns:
  Machine.byHall: GSI2
  Machine.inCity: GSI1
  Notice.byHall: GSI2
