# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: practice
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id]}
types:
  Clinic:
    revision: 1
    id: [id]
    attributes:
      city: {type: string}
      fees: {type: long, default: '0'}
      id: {type: long}
      name: {type: string}
    rows:
      Clinic:
        role: main
        partition: Clinic#{id:long}
        sort: Clinic#{id:long}
  Nurse:
    revision: 1
    id: [id]
    parents:
      clinic:
        node: Clinic
        attributes: [clinic]
        copies:
          clinicName: {source: name}
    attributes:
      clinic: {type: long}
      clinicName: {type: string, optional: true}
      id: {type: long}
    rows:
      Nurse:
        role: main
        partition: Nurse#{id:long}
        sort: Nurse#{id:long}
        indexes:
          GSI1:
            partition: Nurse#byClinic#{clinic:long}
            sort: Nurse#{id:long}
  Room:
    revision: 1
    id: [clinic, number]
    parents:
      clinic:
        node: Clinic
        attributes: [clinic]
        copies:
          city: {source: city}
    eventual: [city]
    attributes:
      city: {type: string, optional: true}
      clinic: {type: long}
      number: {type: long}
    rows:
      Room:
        role: main
        partition: Room#{clinic:long}
        sort: Room#{number:long}
  Visit:
    revision: 1
    id: [id]
    parents:
      clinic:
        node: Clinic
        attributes: [clinic]
        totals:
          fees: {sum: fee}
    attributes:
      clinic: {type: long}
      fee: {type: long}
      id: {type: long}
      note: {type: string}
    rows:
      Visit:
        role: main
        partition: Visit#{id:long}
        sort: Visit#{id:long}
patterns:
  Nurse.byClinic: GSI1
  Room.byClinic: table
