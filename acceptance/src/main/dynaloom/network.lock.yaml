# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: network
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Charter:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      text: {type: string}
      version: {type: long}
    rows:
      Charter:
        role: main
        partition: Charter#{id:long}
        sort: Charter#{id:long}
      Charter.history:
        role: history
        partition: _history#Charter#{id:long}
        sort: v#{version:long:sorted}#
  Club:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      title: {type: string}
    rows:
      Club:
        role: main
        partition: Club#{id:long}
        sort: Club#{id:long}
  Follow:
    revision: 1
    id: [follower, followee]
    edge:
      nodes: [Person, Person]
      enforced: true
      copies:
        followeeName: {end: to, source: name}
        followerName: {end: from, source: name}
    attributes:
      followee: {type: long}
      followeeName: {type: string, optional: true}
      follower: {type: long}
      followerName: {type: string, optional: true}
      weight: {type: long}
    rows:
      Follow:
        role: main
        partition: Person#{follower:long}
        sort: Pred#Follows#Person#{followee:long}
      Follow.mirror:
        role: mirror
        partition: Person#{followee:long}
        sort: Pred#FollowedBy#Person#{follower:long}
  Friendship:
    revision: 1
    id: [person, friend]
    edge:
      nodes: [Person, Person]
      symmetric: true
      enforced: true
      copies:
        friendName: {end: to, source: name}
        personName: {end: from, source: name}
    attributes:
      friend: {type: long}
      friendName: {type: string, optional: true}
      person: {type: long}
      personName: {type: string, optional: true}
      weight: {type: long}
    rows:
      Friendship:
        role: main
        partition: Person#{person:long}
        sort: Pred#Friend#Person#{friend:long}
  Glance:
    revision: 1
    id: [person, place]
    edge:
      nodes: [Person, Place]
    attributes:
      person: {type: long}
      place: {type: long}
      weight: {type: long}
    rows:
      Glance:
        role: main
        partition: Person#{person:long}
        sort: Pred#Glanced#Place#{place:long}
      Glance.mirror:
        role: mirror
        partition: Place#{place:long}
        sort: Pred#Glanced#Person#{person:long}
  Lease:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      resource: {type: string}
    rows:
      Lease:
        role: main
        partition: Lease#{id:long}
        sort: Lease#{id:long}
      Lease.unique.resource:
        role: guard
        partition: _unique#Lease#resource#{resource:text}
        sort: _unique
  Like:
    revision: 1
    id: [person, club]
    edge:
      nodes: [Person, Club]
      enforced: true
      copies:
        title: {end: to, source: title}
    attributes:
      club: {type: long}
      person: {type: long}
      title: {type: string, optional: true}
      weight: {type: long}
    rows:
      Like:
        role: main
        partition: Person#{person:long}
        sort: Pred#Likes#Club#{club:long}
        indexes:
          GSI1:
            partition: Club#{club:long}
            sort: Pred#Likes#Person#{person:long}
  Meeting:
    revision: 1
    id: [person, other, place]
    edge:
      nodes: [Person, Person, Place]
      symmetric: true
      enforced: true
    attributes:
      other: {type: long}
      person: {type: long}
      place: {type: long}
      weight: {type: long}
    rows:
      Meeting:
        role: main
        partition: Person#{person:long}
        sort: Pred#Met#Person#{other:long}#Place#{place:long}
      Meeting.via:
        role: mirror
        partition: Person#{person:long}
        sort: Pred#Met#Place#{place:long}#Person#{other:long}
  Membership:
    revision: 1
    id: [person, club]
    edge:
      nodes: [Person, Club]
      enforced: true
      copies:
        title: {end: to, source: title}
    attributes:
      club: {type: long}
      person: {type: long}
      title: {type: string, optional: true}
      weight: {type: long}
    rows:
      Membership:
        role: main
        partition: Person#{person:long}
        sort: Pred#Member#Club#{club:long}
      Membership.mirror:
        role: mirror
        partition: Club#{club:long}
        sort: Pred#Member#Person#{person:long}
  Note:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      text: {type: string}
      topic: {type: string, optional: true}
    rows:
      Note:
        role: main
        partition: Note#{id:long}
        sort: Note#{id:long}
      Note.lookup.byTopic:
        role: lookup
        partition: _lookup#Note#byTopic#{topic:text}
        sort: Note#{id:long}
  Person:
    revision: 1
    id: [id]
    version: version
    attributes:
      email: {type: string, optional: true}
      id: {type: long}
      karma: {type: long}
      name: {type: string}
      version: {type: long}
    rows:
      Person:
        role: main
        partition: Person#{id:long}
        sort: Person#{id:long}
      Person.unique.email:
        role: guard
        partition: _unique#Person#email#{email:text}
        sort: _unique
  Place:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      visitors: {type: long}
    rows:
      Place:
        role: main
        partition: Place#{id:long}
        sort: Place#{id:long}
  Signature:
    revision: 1
    id: [person, charter]
    edge:
      nodes: [Person, Charter]
      enforced: true
    attributes:
      charter: {type: long}
      person: {type: long}
    rows:
      Signature:
        role: main
        partition: Person#{person:long}
        sort: Pred#Signed#Charter#{charter:long}
      Signature.mirror:
        role: mirror
        partition: Charter#{charter:long}
        sort: Pred#Signed#Person#{person:long}
  Ticket:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      owner: {type: long}
      priority: {type: int}
      status: {type: enum, constants: [CLOSED, OPEN]}
      votes: {type: long}
    rows:
      Ticket:
        role: main
        partition: Ticket#{id:long}
        sort: Ticket#{id:long}
        indexes:
          GSI1:
            partition: Ticket#byOwner#{owner:long}
            sort: Ticket#{status:text:sorted}#{priority:int:sorted}#{id:long}
          GSI2:
            partition: Ticket#open#{shard(2):id:long}
            sort: Ticket#{priority:int:sorted}#{id:long}
            when: status = 'OPEN'
  Visit:
    revision: 1
    id: [person, place]
    edge:
      nodes: [Person, Place]
      enforced: true
    attributes:
      person: {type: long}
      place: {type: long}
      weight: {type: long}
    rows:
      Visit:
        role: main
        partition: Person#{person:long}
        sort: Pred#Visited#Place#{place:long}
patterns:
  Charter.history: table
  Charter.withEdges: table
  Club.withEdges: table
  Follow.from: table
  Follow.to: table
  Friendship.from: table
  Glance.from: table
  Glance.to: table
  Like.from: table
  Like.to: GSI1
  Meeting.from: table
  Meeting.fromTo: table
  Meeting.fromVia: table
  Membership.from: table
  Membership.to: table
  Note.byTopic: table
  Person.withEdges: table
  Place.withEdges: table
  Signature.from: table
  Signature.to: table
  Ticket.byOwner: GSI1
  Ticket.open: GSI2
  Visit.from: table
