# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: clinic
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Doctor:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
    rows:
      Doctor:
        role: main
        partition: Doctor#{id:long}
        sort: Doctor#{id:long}
  Patient:
    revision: 1
    id: [id]
    attributes:
      bed: {type: int}
      diagnosis: {type: string, optional: true}
      id: {type: long}
      phone: {type: string}
      ward: {type: string}
    rows:
      Patient:
        role: main
        partition: Patient#{id:long}
        sort: Patient#{id:long}
        indexes:
          GSI1:
            partition: Patient#byWard#{ward:text}
            sort: Patient#{bed:int:sorted}#{id:long}
  Treats:
    revision: 1
    id: [doctor, patient]
    edge:
      nodes: [Doctor, Patient]
      enforced: true
    attributes:
      doctor: {type: long}
      notes: {type: string}
      patient: {type: long}
    rows:
      Treats:
        role: main
        partition: Doctor#{doctor:long}
        sort: Patient#{patient:long}
      Treats.mirror:
        role: mirror
        partition: Patient#{patient:long}
        sort: Doctor#{doctor:long}
patterns:
  Doctor.withEdges: table
  Patient.byWard: GSI1
  Patient.withEdges: table
  Treats.from: table
  Treats.to: table
