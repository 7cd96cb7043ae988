# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: traversals
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Club:
    revision: 1
    id: [name]
    attributes:
      name: {type: string}
    rows:
      Club:
        role: main
        partition: Club#{name:text}
        sort: Club#{name:text}
  Follow:
    revision: 1
    id: [follower, followed]
    edge:
      nodes: [Person, Person]
    attributes:
      followed: {type: int}
      follower: {type: int}
    rows:
      Follow:
        role: main
        partition: Person#{follower:int}
        sort: Pred#Follows#Person#{followed:int}
        indexes:
          GSI1:
            partition: Person#{followed:int}
            sort: Pred#Follows#Person#{follower:int}
  Friendship:
    revision: 1
    id: [person, friend]
    edge:
      nodes: [Person, Person]
      symmetric: true
      enforced: true
    attributes:
      friend: {type: int}
      person: {type: int}
    rows:
      Friendship:
        role: main
        partition: Person#{person:int}
        sort: Pred#Friend#Person#{friend:int}
  Membership:
    revision: 1
    id: [member, club]
    edge:
      nodes: [Person, Club]
      enforced: true
    attributes:
      club: {type: string}
      member: {type: int}
    rows:
      Membership:
        role: main
        partition: Person#{member:int}
        sort: Club#{club:text}
      Membership.mirror:
        role: mirror
        partition: Club#{club:text}
        sort: Person#{member:int}
  Person:
    revision: 1
    id: [id]
    attributes:
      id: {type: int}
      name: {type: string}
    rows:
      Person:
        role: main
        partition: Person#{id:int}
        sort: Person#{id:int}
patterns:
  Club.withEdges: table
  Follow.from: table
  Follow.to: GSI1
  Friendship.from: table
  Membership.from: table
  Membership.to: table
  Person.withEdges: table
