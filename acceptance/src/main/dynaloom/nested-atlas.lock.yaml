# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: nested-atlas
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, address, id]}
types:
  Guide:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      office: {type: record, optional: true}
      office.bells: {type: map, optional: true}
      office.bells{key}: {type: string}
      office.bells{value}: {type: long}
      office.floors: {type: int, default: '3'}
      office.forward: {type: repeat of office, optional: true}
      office.notes: {type: list, optional: true}
      office.notes[]: {type: string}
      office.street: {type: string}
      office.tags: {type: set}
      office.tags[]: {type: string}
      office.town\.name: {type: string, optional: true}
      title: {type: string}
      version: {type: long}
      votes: {type: map}
      votes{key}: {type: string}
      votes{value}: {type: int}
    rows:
      Guide:
        role: main
        partition: Guide#{id:long}
        sort: Guide#{id:long}
      Guide.history:
        role: history
        partition: _history#Guide#{id:long}
        sort: v#{version:long:sorted}#
      Guide.lookup.titled:
        role: lookup
        partition: _lookup#Guide#titled#{title:text}
        sort: Guide#{id:long}
  Mention:
    revision: 1
    id: [guide, venue]
    edge:
      nodes: [Guide, Venue]
      enforced: true
      copies:
        office: {end: from, source: office}
    attributes:
      guide: {type: long}
      office: {type: record, optional: true}
      office.bells: {type: map, optional: true}
      office.bells{key}: {type: string}
      office.bells{value}: {type: long}
      office.floors: {type: int, default: '3'}
      office.forward: {type: repeat of office, optional: true}
      office.notes: {type: list, optional: true}
      office.notes[]: {type: string}
      office.street: {type: string}
      office.tags: {type: set}
      office.tags[]: {type: string}
      office.town\.name: {type: string, optional: true}
      stars: {type: map, optional: true}
      stars{key}: {type: string}
      stars{value}: {type: int}
      venue: {type: long}
    rows:
      Mention:
        role: main
        partition: Guide#{guide:long}
        sort: Venue#{venue:long}
      Mention.mirror:
        role: mirror
        partition: Venue#{venue:long}
        sort: Guide#{guide:long}
  Venue:
    revision: 1
    id: [id]
    attributes:
      address: {type: record, optional: true}
      address.bells: {type: map, optional: true}
      address.bells{key}: {type: string}
      address.bells{value}: {type: long}
      address.floors: {type: int, default: '3'}
      address.forward: {type: repeat of address, optional: true}
      address.notes: {type: list, optional: true}
      address.notes[]: {type: string}
      address.street: {type: string}
      address.tags: {type: set}
      address.tags[]: {type: string}
      address.town\.name: {type: string, optional: true}
      branches: {type: map, default: ''}
      branches{key}: {type: string}
      branches{value}: {type: record}
      branches{value}.bells: {type: map, optional: true}
      branches{value}.bells{key}: {type: string}
      branches{value}.bells{value}: {type: long}
      branches{value}.floors: {type: int, default: '3'}
      branches{value}.forward: {type: 'repeat of branches{value}', optional: true}
      branches{value}.notes: {type: list, optional: true}
      branches{value}.notes[]: {type: string}
      branches{value}.street: {type: string}
      branches{value}.tags: {type: set}
      branches{value}.tags[]: {type: string}
      branches{value}.town\.name: {type: string, optional: true}
      former: {type: list}
      former[]: {type: record}
      former[].bells: {type: map, optional: true}
      former[].bells{key}: {type: string}
      former[].bells{value}: {type: long}
      former[].floors: {type: int, default: '3'}
      former[].forward: {type: 'repeat of former[]', optional: true}
      former[].notes: {type: list, optional: true}
      former[].notes[]: {type: string}
      former[].street: {type: string}
      former[].tags: {type: set}
      former[].tags[]: {type: string}
      former[].town\.name: {type: string, optional: true}
      id: {type: long}
      region: {type: string}
      takings: {type: map, optional: true}
      takings{key}: {type: local_date}
      takings{value}: {type: map}
      takings{value}{key}: {type: int}
      takings{value}{value}: {type: big_decimal}
      votes: {type: map}
      votes{key}: {type: string}
      votes{value}: {type: int}
    rows:
      Venue:
        role: main
        partition: Venue#{id:long}
        sort: Venue#{id:long}
        indexes:
          GSI1:
            partition: Venue#inRegion#{region:text}
            sort: Venue#{id:long}
patterns:
  Guide.history: table
  Guide.titled: table
  Guide.withEdges: table
  Mention.from: table
  Mention.to: table
  Venue.all: table
  Venue.inRegion: GSI1
  Venue.withEdges: table
