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
  GSI1: {partition: GSI1PK, sort: visits, numeric: [visits]}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK, projects: [_type, colleagueId, doctorId, id]}
  GSI4: {partition: GSI4PK, sort: GSI4SK, projects: [_type, id]}
  GSI5: {partition: GSI5PK, sort: GSI5SK, projects: [_type, id]}
types:
  Booking:
    revision: 1
    id: [id]
    parents:
      room:
        node: Room
        attributes: [clinicId, room]
        totals:
          minutes: {sum: minutes}
    attributes:
      clinicId: {type: long, optional: true}
      id: {type: long}
      minutes: {type: long}
      room: {type: string, optional: true}
    rows:
      Booking:
        role: main
        partition: Booking#{id:long}
        sort: Booking#{id:long}
  Clinic:
    revision: 1
    id: [id]
    attributes:
      city: {type: string}
      fees: {type: big_decimal, default: '0'}
      id: {type: long}
      name: {type: string}
      phone: {type: string, optional: true}
      visits: {type: long, default: '0'}
    rows:
      Clinic:
        role: main
        partition: Clinic#{id:long}
        sort: Clinic#{id:long}
        indexes:
          GSI1:
            partition: Clinic#busiest#{city:text}
            sort: '{visits:long:raw}'
  Doctor:
    revision: 1
    id: [id]
    version: version
    parents:
      mentorId:
        node: Doctor
        attributes: [mentorId]
        copies:
          mentorName: {source: name}
        totals:
          mentees: {}
    attributes:
      id: {type: long}
      mentees: {type: long, default: '0'}
      mentorId: {type: long, optional: true}
      mentorName: {type: string, optional: true}
      name: {type: string}
      title: {type: string}
      version: {type: long}
    rows:
      Doctor:
        role: main
        partition: Doctor#{id:long}
        sort: Doctor#{id:long}
        indexes:
          GSI3:
            partition: Doctor#byMentorId#{mentorId:long}
            sort: Doctor#{id:long}
      Doctor.history:
        role: history
        partition: _history#Doctor#{id:long}
        sort: v#{version:long:sorted}#
  Referral:
    revision: 1
    id: [doctorId, colleagueId]
    edge:
      nodes: [Doctor, Doctor]
      enforced: true
      copies:
        colleagueTitle: {end: to, source: title}
    parents:
      clinicId:
        node: Clinic
        attributes: [clinicId]
        copies:
          clinicName: {source: name}
    attributes:
      clinicId: {type: long}
      clinicName: {type: string}
      colleagueId: {type: long}
      colleagueTitle: {type: string}
      doctorId: {type: long}
    rows:
      Referral:
        role: main
        partition: Doctor#{doctorId:long}
        sort: Pred#Referred#Doctor#{colleagueId:long}
        indexes:
          GSI3:
            partition: Referral#byClinicId#{clinicId:long}
            sort: Referral#{doctorId:long}#{colleagueId:long}
      Referral.mirror:
        role: mirror
        partition: Doctor#{colleagueId:long}
        sort: Pred#ReferredBy#Doctor#{doctorId:long}
  Room:
    revision: 1
    id: [clinicId, code]
    parents:
      clinicId:
        node: Clinic
        attributes: [clinicId]
    attributes:
      clinicId: {type: long}
      code: {type: string}
      minutes: {type: long, default: '0'}
    rows:
      Room:
        role: main
        partition: Room#{clinicId:long}#{code:text}
        sort: Room#{clinicId:long}#{code:text}
  Rota:
    revision: 1
    id: [doctorId, clinicId]
    edge:
      nodes: [Doctor, Clinic]
      enforced: true
      copies:
        doctorName: {end: from, source: name}
        phone: {end: to, source: phone}
    eventual: [phone]
    attributes:
      clinicId: {type: long}
      doctorId: {type: long}
      doctorName: {type: string}
      phone: {type: string, optional: true}
    rows:
      Rota:
        role: main
        partition: Doctor#{doctorId:long}
        sort: Clinic#{clinicId:long}
      Rota.mirror:
        role: mirror
        partition: Clinic#{clinicId:long}
        sort: Doctor#{doctorId:long}
  Visit:
    revision: 1
    id: [id]
    parents:
      clinicId:
        node: Clinic
        attributes: [clinicId]
        copies:
          city: {source: city}
        totals:
          fees: {sum: fee, when: paid = true}
          visits: {}
      doctorId:
        node: Doctor
        attributes: [doctorId]
        copies:
          doctorName: {source: name}
    eventual: [city]
    attributes:
      at: {type: int}
      city: {type: string}
      clinicId: {type: long}
      doctorId: {type: long, optional: true}
      doctorName: {type: string, optional: true}
      fee: {type: big_decimal}
      id: {type: long}
      paid: {type: boolean}
    rows:
      Visit:
        role: main
        partition: Visit#{id:long}
        sort: Visit#{id:long}
        indexes:
          GSI2:
            partition: Visit#inCity#{city:text}
            sort: Visit#{at:int:sorted}#{id:long}
          GSI4:
            partition: Visit#byClinicId#{clinicId:long}
            sort: Visit#{id:long}
          GSI5:
            partition: Visit#byDoctorId#{doctorId:long}
            sort: Visit#{id:long}
patterns:
  Clinic.busiest: GSI1
  Clinic.withEdges: table
  Doctor.byMentorId: GSI3
  Doctor.history: table
  Doctor.withEdges: table
  Referral.byClinicId: GSI3
  Referral.from: table
  Referral.to: table
  Rota.from: table
  Rota.to: table
  Visit.byClinicId: GSI4
  Visit.byDoctorId: GSI5
  Visit.inCity: GSI2
