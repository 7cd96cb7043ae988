# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: guild-first
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Chore:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      owner: {type: long}
      priority: {type: enum, constants: [HIGH, LOW, LOWEST]}
    rows:
      Chore:
        role: main
        partition: Chore#{id:long}
        sort: Chore#{id:long}
        indexes:
          GSI1:
            partition: Chore#minor#{owner:long}
            sort: Chore#{id:long}
            when: priority = 'LOW'
  Desk:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      priority: {type: enum, constants: [HIGH, LOW, LOWEST]}
    rows:
      Desk:
        role: main
        partition: Desk#{id:long}
        sort: Desk#{id:long}
      Desk.unique.priority:
        role: guard
        partition: _unique#Desk#priority#{priority:text}
        sort: _unique
  Flag:
    revision: 1
    id: [id]
    attributes:
      colour: {type: enum, constants: [BLUE, RED]}
      id: {type: long}
    rows:
      Flag:
        role: main
        partition: Flag#{id:long}
        sort: Flag#{id:long}
  Lane:
    revision: 1
    id: [priority]
    attributes:
      priority: {type: enum, constants: [HIGH, LOW, LOWEST]}
    rows:
      Lane:
        role: main
        partition: Lane#{priority:text}
        sort: Lane#{priority:text}
  Likes:
    revision: 1
    id: [user, liked]
    edge:
      nodes: [User, User]
    attributes:
      liked: {type: long}
      stars: {type: int}
      user: {type: long}
    rows:
      Likes:
        role: main
        partition: User#{user:long}
        sort: Pred#Likes#User#{liked:long}
      Likes.mirror:
        role: mirror
        partition: User#{liked:long}
        sort: Pred#LikedBy#User#{user:long}
  Task:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      priority: {type: enum, constants: [HIGH, LOW, LOWEST]}
      version: {type: long}
    rows:
      Task:
        role: main
        partition: Task#{id:long}
        sort: Task#{id:long}
        indexes:
          GSI1:
            partition: Task#byPriority#{priority:text}
            sort: Task#{id:long}
  User:
    revision: 1
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
      name: {type: string}
    rows:
      User:
        role: main
        partition: User#{id:long}
        sort: User#{id:long}
  Visit:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds, optional: true}
      id: {type: long}
      page: {type: string}
    rows:
      Visit:
        role: main
        partition: Visit#{id:long}
        sort: Visit#{id:long}
    aggregates:
      Visit.aggregate.perPage:
        partition: _aggregate#Visit#perPage#{page:text}
        sort: _aggregate
patterns:
  Chore.minor: GSI1
  Likes.from: table
  Likes.to: table
  Task.byPriority: GSI1
  User.withEdges: table
