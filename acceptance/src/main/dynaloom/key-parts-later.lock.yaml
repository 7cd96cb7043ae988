# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: key-parts-later
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Chore:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      note: {type: string}
      owner: {type: string}
      place: {type: int}
      priority: {type: enum, constants: [HIGH, LOW, MEDIUM, SOMEDAY, URGENT]}
    rows:
      Chore:
        role: main
        partition: Chore#{id:long}
        sort: Chore#{id:long}
        indexes:
          GSI1:
            partition: Chore#queue#{owner:text}
            sort: Chore#{ordinal(priority):text:sorted:URGENT,HIGH,MEDIUM,LOW,SOMEDAY}#{place:int:sorted}#{id:long}
patterns:
  Chore.queue: GSI1
