# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: shared-keys
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Bay:
    revision: 1
    id: [number]
    attributes:
      number: {type: int}
    rows:
      Bay:
        role: main
        partition: setup
        sort: Bay#{number:int}
  Call:
    revision: 1
    id: [id, line]
    attributes:
      agent: {type: string}
      answered: {type: boolean}
      desk: {type: string}
      id: {type: long}
      line: {type: int}
    rows:
      Call:
        role: main
        partition: Call#{id:long}#{line:int}
        sort: Call#{id:long}#{line:int}
        indexes:
          GSI1:
            partition: Call#taken#{agent:text}
            sort: Call#{id:long}#{line:int}
            when: answered = true
          GSI1 (2):
            partition: Call#waiting#{desk:text}
            sort: Call#{id:long:sorted}#{line:int}
            when: answered = false and line = 1
  Charge:
    revision: 1
    id: [job, line]
    attributes:
      job: {type: long}
      line: {type: int}
    rows:
      Charge:
        role: main
        partition: Job#{job:long}
        sort: Job.Charge#{line:int:sorted}#
  Chore:
    revision: 1
    id: [id]
    attributes:
      done: {type: boolean}
      id: {type: long}
      job: {type: long}
      rank: {type: int}
    rows:
      Chore:
        role: main
        partition: Chore#{id:long}
        sort: Chore#{id:long}
        indexes:
          GSI1:
            partition: board#{job:long}
            sort: Chore#finished#{desc(rank):int:sorted}#{id:long}
            when: done = true
          GSI1 (2):
            partition: board#{job:long}
            sort: Chore#open#{rank:int:sorted}#{id:long}
            when: done = false
  Entry:
    revision: 1
    id: [job, day]
    attributes:
      day: {type: int}
      job: {type: long}
    rows:
      Entry:
        role: main
        partition: Job#{job:long}
        sort: Job!Entry#{day:int:sorted}#
  Job:
    revision: 1
    id: [job]
    attributes:
      job: {type: long}
    rows:
      Job:
        role: main
        partition: Job#{job:long}
        sort: Job#{job:long}
  Rate:
    revision: 1
    id: [name]
    attributes:
      name: {type: string}
    rows:
      Rate:
        role: main
        partition: setup
        sort: Rate#{name:text}
patterns:
  Call.taken: GSI1
  Call.waiting: GSI1
  board: GSI1
  diary: table
  invoice: table
  setup: table
