# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: tagged
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Recipe:
    revision: 1
    id: [id]
    attributes:
      body: {type: string}
      day: {type: local_date}
      id: {type: long}
      tags: {type: set}
      tags[]: {type: string}
      title: {type: string}
    rows:
      Recipe:
        role: main
        partition: Recipe#{id:long}
        sort: Recipe#{id:long}
      Recipe.lookup.tagged:
        role: lookup
        partition: _lookup#Recipe#tagged#{each(tags):text}
        sort: Recipe#{desc(day):date:sorted}#{id:long}
        only: [id, title]
  Rota:
    revision: 1
    id: [id]
    attributes:
      days: {type: set}
      days[]: {type: local_date}
      id: {type: long}
      people: {type: set}
      people[]: {type: string}
      rooms: {type: set, optional: true}
      rooms[]: {type: int}
      team: {type: string}
    rows:
      Rota:
        role: main
        partition: Rota#{id:long}
        sort: Rota#{id:long}
      Rota.lookup.inMonth:
        role: lookup
        partition: _lookup#Rota#inMonth#{team:text}#{month(each(days)):date}
        sort: Rota#{id:long}
        only: [id, team]
      Rota.lookup.inRoom:
        role: lookup
        partition: _lookup#Rota#inRoom#{each(rooms):int}#{shard(2):id:long}
        sort: Rota#{id:long}
        only: [id, team]
      Rota.lookup.ofPerson:
        role: lookup
        partition: _lookup#Rota#ofPerson#{team:text}#{ignoreCase(each(people)):text}
        sort: Rota#{id:long}
        only: [id, team]
      Rota.lookup.ofTeam:
        role: lookup
        partition: _lookup#Rota#ofTeam#{team:text}
        sort: Rota#{id:long}
        only: [id, team]
patterns:
  Recipe.tagged: table
  Rota.inMonth: table
  Rota.inRoom: table
  Rota.ofPerson: table
  Rota.ofTeam: table
