# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: friends
separator: '-'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
predicates: [Friend, Married, MeetingPlace, Sibling]
types:
  Friendship:
    revision: 1
    id: [person, friend]
    edge:
      nodes: [User, User]
      symmetric: true
      enforced: true
    attributes:
      friend: {type: long}
      person: {type: long}
      since: {type: local_date}
    rows:
      Friendship:
        role: main
        partition: User-{person:long}
        sort: Pred-Friend-User-{friend:long}
  Location:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Location:
        role: main
        partition: Location-{id:long}
        sort: Location-{id:long}
  Marriage:
    revision: 1
    id: [person, spouse]
    edge:
      nodes: [User, User]
      symmetric: true
      enforced: true
    parents:
      metAt:
        node: Location
        attributes: [metAt]
    attributes:
      metAt: {type: long, optional: true}
      person: {type: long}
      since: {type: local_date}
      spouse: {type: long}
    rows:
      Marriage:
        role: main
        partition: User-{person:long}
        sort: Pred-Married-User-{spouse:long}
  Meeting:
    revision: 1
    id: [person, other, place]
    edge:
      nodes: [User, User, Location]
      symmetric: true
      enforced: true
    attributes:
      other: {type: long}
      person: {type: long}
      place: {type: long}
    rows:
      Meeting:
        role: main
        partition: User-{person:long}
        sort: Pred-MeetingPlace-User-{other:long}-Location-{place:long}
      Meeting.via:
        role: mirror
        partition: User-{person:long}
        sort: Pred-MeetingPlace-Location-{place:long}-User-{other:long}
  Sibling:
    revision: 1
    id: [person, sibling]
    edge:
      nodes: [User, User]
      symmetric: true
      enforced: true
    attributes:
      person: {type: long}
      sibling: {type: long}
      since: {type: local_date}
    rows:
      Sibling:
        role: main
        partition: User-{person:long}
        sort: Pred-Sibling-User-{sibling:long}
  User:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      User:
        role: main
        partition: User-{id:long}
        sort: User-{id:long}
patterns:
  Friendship.from: table
  Marriage.from: table
  Meeting.from: table
  Meeting.fromTo: table
  Meeting.fromVia: table
  Sibling.from: table
  User.withEdges: table
