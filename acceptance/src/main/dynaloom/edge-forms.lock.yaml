# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: edge-forms
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Block:
    revision: 1
    id: [person, blocked]
    edge:
      nodes: [Person, Person]
      enforced: true
    attributes:
      blocked: {type: long}
      person: {type: long}
    rows:
      Block:
        role: main
        partition: Person#{person:long}
        sort: Pred#Blocks#Person#{blocked:long}
  Booking:
    revision: 1
    id: [person, hall, number]
    edge:
      nodes: [Person, Seat]
      enforced: true
    attributes:
      hall: {type: string}
      number: {type: int}
      person: {type: long}
    rows:
      Booking:
        role: main
        partition: Person#{person:long}
        sort: Seat#{hall:text}#{number:int}
      Booking.mirror:
        role: mirror
        partition: Seat#{hall:text}#{number:int}
        sort: Person#{person:long}
  Follow:
    revision: 1
    id: [follower, followed]
    edge:
      nodes: [Person, Person]
      enforced: true
    attributes:
      followed: {type: long}
      follower: {type: long}
    rows:
      Follow:
        role: main
        partition: Person#{follower:long}
        sort: Pred#Follows#Person#{followed:long}
      Follow.mirror:
        role: mirror
        partition: Person#{followed:long}
        sort: Pred#FollowedBy#Person#{follower:long}
  Gift:
    revision: 1
    id: [giver, taker, place]
    edge:
      nodes: [Person, Person, Place]
      enforced: true
    attributes:
      giver: {type: long}
      place: {type: string}
      taker: {type: long}
    rows:
      Gift:
        role: main
        partition: Person#{giver:long}
        sort: Pred#Gave#Person#{taker:long}#Place#{place:text}
      Gift.mirror:
        role: mirror
        partition: Person#{taker:long}
        sort: Pred#Got#Person#{giver:long}#Place#{place:text}
      Gift.mirror.via:
        role: mirror
        partition: Person#{taker:long}
        sort: Pred#Got#Place#{place:text}#Person#{giver:long}
      Gift.via:
        role: mirror
        partition: Person#{giver:long}
        sort: Pred#Gave#Place#{place:text}#Person#{taker:long}
  Knows:
    revision: 1
    id: [person, other]
    edge:
      nodes: [Person, Person]
      symmetric: true
      enforced: true
    attributes:
      other: {type: long}
      person: {type: long}
      years: {type: int}
    rows:
      Knows:
        role: main
        partition: Person#{person:long}
        sort: Pred#Knows#Person#{other:long}
  Like:
    revision: 1
    id: [person, place]
    edge:
      nodes: [Person, Place]
    attributes:
      person: {type: long}
      place: {type: string}
    rows:
      Like:
        role: main
        partition: Person#{person:long}
        sort: Pred#Likes#Place#{place:text}
        indexes:
          GSI1:
            partition: Place#{place:text}
            sort: Pred#Likes#Person#{person:long}
  Person:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      Person:
        role: main
        partition: Person#{id:long}
        sort: Person#{id:long}
  Place:
    revision: 1
    id: [name]
    attributes:
      name: {type: string}
    rows:
      Place:
        role: main
        partition: Place#{name:text}
        sort: Place#{name:text}
  Referral:
    revision: 1
    id: [agent, client, broker]
    edge:
      nodes: [Person, Person, Person]
      enforced: true
    attributes:
      agent: {type: long}
      broker: {type: long}
      client: {type: long}
    rows:
      Referral:
        role: main
        partition: Person#{agent:long}
        sort: Pred#Referred#Person#{client:long}#Person#{broker:long}
        indexes:
          GSI1:
            partition: Referral#to#{client:long}
            sort: Referral#{broker:long}#{agent:long}
      Referral.via:
        role: mirror
        partition: Person#{agent:long}
        sort: Pred#Referred#_via#Person#{broker:long}#Person#{client:long}
  Seat:
    revision: 1
    id: [hall, number]
    attributes:
      hall: {type: string}
      number: {type: int}
    rows:
      Seat:
        role: main
        partition: Seat#{hall:text}#{number:int}
        sort: Seat#{hall:text}#{number:int}
  Visit:
    revision: 1
    id: [person, place]
    edge:
      nodes: [Person, Place]
      enforced: true
    attributes:
      person: {type: long}
      place: {type: string}
    rows:
      Visit:
        role: main
        partition: Person#{person:long}
        sort: Place#{place:text}
      Visit.mirror:
        role: mirror
        partition: Place#{place:text}
        sort: Person#{person:long}
patterns:
  Block.from: table
  Booking.from: table
  Booking.to: table
  Follow.from: table
  Follow.to: table
  Gift.from: table
  Gift.fromTo: table
  Gift.fromVia: table
  Gift.to: table
  Gift.toFrom: table
  Gift.toVia: table
  Knows.from: table
  Like.from: table
  Like.to: GSI1
  Person.withEdges: table
  Place.withEdges: table
  Referral.from: table
  Referral.fromTo: table
  Referral.fromVia: table
  Referral.to: GSI1
  Referral.toFrom: table
  Referral.toVia: GSI1
  Seat.withEdges: table
  Visit.from: table
  Visit.to: table
