# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: kennel
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Dog:
    revision: 1
    id: [name]
    attributes:
      collar: {type: record, optional: true}
      collar.size: {type: int}
      name: {type: string}
    rows:
      Dog:
        role: main
        partition: Dog#{name:text}
        sort: Dog#{name:text}
  Playdate:
    revision: 1
    id: [host, guest]
    edge:
      nodes: [Dog, Dog]
      enforced: true
    attributes:
      guest: {type: string}
      host: {type: string}
      park: {type: string, optional: true}
    rows:
      Playdate:
        role: main
        partition: Dog#{host:text}
        sort: Pred#Hosts#Dog#{guest:text}
        indexes:
          GSI1:
            partition: Dog#{guest:text}
            sort: Pred#Hosts#Dog#{host:text}
patterns:
  Dog.withEdges: table
  Playdate.from: table
  Playdate.to: GSI1
