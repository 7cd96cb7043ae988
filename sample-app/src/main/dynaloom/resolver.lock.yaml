# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: resolver
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Assignment:
    revision: 1
    id: [groupId, itemId]
    edge:
      nodes: [Group, ConfigItem]
      enforced: true
    attributes:
      groupId: {type: string}
      itemId: {type: string}
      status: {type: enum, constants: [CANCELLED, IN_PROGRESS, PENDING]}
    rows:
      Assignment:
        role: main
        partition: Group#{groupId:text}
        sort: ConfigItem#{itemId:text}
        indexes:
          GSI1:
            partition: ConfigItem#{itemId:text}
            sort: Group#{groupId:text}
  ConfigItem:
    revision: 1
    id: [id]
    attributes:
      description: {type: string}
      groups: {type: int}
      id: {type: string}
    rows:
      ConfigItem:
        role: main
        partition: ConfigItem#{id:text}
        sort: ConfigItem#{id:text}
  Contact:
    revision: 1
    id: [id]
    attributes:
      email: {type: string}
      id: {type: string}
    rows:
      Contact:
        role: main
        partition: Contact#{id:text}
        sort: Contact#{id:text}
  Group:
    revision: 1
    id: [id]
    attributes:
      id: {type: string}
      name: {type: string}
    rows:
      Group:
        role: main
        partition: Group#{id:text}
        sort: Group#{id:text}
  Membership:
    revision: 1
    id: [groupId, contactId]
    edge:
      nodes: [Group, Contact]
      enforced: true
      copies:
        email: {end: to, source: email}
    attributes:
      contactId: {type: string}
      email: {type: string}
      groupId: {type: string}
    rows:
      Membership:
        role: main
        partition: Group#{groupId:text}
        sort: Contact#{contactId:text}
        indexes:
          GSI1:
            partition: Contact#{contactId:text}
            sort: Group#{groupId:text}
patterns:
  Assignment.from: table
  Assignment.to: GSI1
  Group.withEdges: table
  Membership.from: table
  Membership.to: GSI1
