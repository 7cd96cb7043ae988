# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: key-parts
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Chore:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      note: {type: string}
      owner: {type: string}
      place: {type: int}
      priority: {type: enum, constants: [HIGH, LOW, MEDIUM, URGENT]}
    rows:
      Chore:
        role: main
        partition: Chore#{id:long}
        sort: Chore#{id:long}
        indexes:
          GSI1:
            partition: Chore#queue#{owner:text}
            sort: Chore#{ordinal(priority):text:sorted:URGENT,HIGH,MEDIUM,LOW}#{place:int:sorted}#{id:long}
  Contact:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Contact:
        role: main
        partition: Contact#{id:long}
        sort: Contact#{id:long}
        indexes:
          GSI1:
            partition: about#{prefix(ignoreCase(name), 4):text}
            sort: Contact#{id:long}
  Issue:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      priority: {type: enum, constants: [HIGH, LOW, MEDIUM, URGENT]}
      project: {type: string}
      title: {type: string}
      updatedAt: {type: instant}
    rows:
      Issue:
        role: main
        partition: Issue#{id:long}
        sort: Issue#{id:long}
        indexes:
          GSI1:
            partition: Issue#board#{project:text}
            sort: Issue#{ordinal(priority):text:sorted:URGENT,HIGH,MEDIUM,LOW}#{desc(updatedAt):instant:sorted}#{id:long}
          GSI2:
            partition: Issue#search#{project:text}
            sort: Issue#{prefix(ignoreCase(title), 64):text:sorted}#{id:long}
  Memo:
    revision: 1
    id: [id]
    attributes:
      at: {type: instant}
      id: {type: long}
      owner: {type: string}
      subject: {type: string, default: untitled}
    rows:
      Memo:
        role: main
        partition: Memo#{id:long}
        sort: Memo#{id:long}
        indexes:
          GSI1:
            partition: about#{prefix(ignoreCase(subject), 4):text}
            sort: Memo#{desc(at):instant:sorted}#{id:long}
          GSI2:
            partition: Memo#indexed#{owner:text}
            sort: Memo#{prefix(subject, 4):text:sorted}#{id:long}
      Memo.lookup.lookedUp:
        role: lookup
        partition: _lookup#Memo#lookedUp#{prefix(subject, 4):text}
        sort: Memo#{id:long}
        only: [id, subject]
    aggregates:
      Memo.aggregate.weekly:
        partition: _aggregate#Memo#weekly#{ignoreCase(owner):text}#{week(at):instant}
        sort: _aggregate
patterns:
  Chore.queue: GSI1
  Issue.board: GSI1
  Issue.search: GSI2
  Memo.inQuarter: table
  Memo.indexed: GSI2
  Memo.lookedUp: table
  Memo.scanned: table
  about: GSI1
