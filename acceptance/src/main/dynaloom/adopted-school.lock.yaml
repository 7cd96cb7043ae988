# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-school
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
indexes:
  Inverted: {partition: SK, sort: PK}
types:
  Course:
    revision: 1
    id: [code]
    attributes:
      code: {type: string}
      title: {type: string}
    rows:
      Course:
        role: main
        partition: COURSE#{code:text:raw}
        sort: COURSE#{code:text:raw}
        handMade: true
        indexes:
          Inverted:
            partition: COURSE#{code:text:raw}
            sort: COURSE#{code:text:raw}
            handMade: true
  Enrolment:
    revision: 1
    id: [student, course]
    edge:
      nodes: [Student, Course]
    attributes:
      course: {type: string}
      grade: {type: int}
      student: {type: long}
    rows:
      Enrolment:
        role: main
        partition: STUDENT#{student:long:raw}
        sort: COURSE#{course:text:raw}
        handMade: true
        indexes:
          Inverted:
            partition: COURSE#{course:text:raw}
            sort: STUDENT#{student:long:raw}
            handMade: true
  Student:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Student:
        role: main
        partition: STUDENT#{id:long:raw}
        sort: STUDENT#{id:long:raw}
        handMade: true
        indexes:
          Inverted:
            partition: STUDENT#{id:long:raw}
            sort: STUDENT#{id:long:raw}
            handMade: true
patterns:
  Enrolment.from: table
  Enrolment.to: Inverted
