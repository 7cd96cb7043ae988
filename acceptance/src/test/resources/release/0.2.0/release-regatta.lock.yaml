# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-regatta
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: boats, numeric: [boats]}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
  GSI4: {partition: GSI4PK, sort: GSI4SK}
  GSI5: {partition: GSI5PK, sort: GSI5SK}
types:
  Boat:
    revision: 1
    id: [club, number]
    parents:
      club:
        node: Club
        attributes: [club]
        totals:
          boats: {}
    attributes:
      club: {type: string}
      number: {type: int}
    rows:
      Boat:
        role: main
        partition: Club#{club:text}
        sort: Club.Boat#{number:int:sorted}#
  Club:
    revision: 1
    id: [club]
    attributes:
      boats: {type: long, default: '0'}
      club: {type: string}
    rows:
      Club:
        role: main
        partition: Club#{club:text}
        sort: Club#{club:text}
        indexes:
          GSI1:
            partition: Club#largest
            sort: '{boats:long:raw}'
  Log:
    revision: 1
    id: [id]
    attributes:
      buffer: {type: bytes}
      bytes: {type: bytes}
      calendar: {type: instant in millis}
      crew: {type: int, optional: true}
      date: {type: instant in millis}
      extras: {type: map}
      extras{key}: {type: string}
      extras{value}: {type: json, optional: true}
      gaps: {type: list}
      gaps[]: {type: string, optional: true}
      id: {type: int}
      knots: {type: double, optional: true}
      locale: {type: string}
      miles: {type: long, optional: true}
      raw: {type: raw}
      uri: {type: string}
      url: {type: string}
    rows:
      Log:
        role: main
        partition: Log#{id:int}
        sort: Log#{id:int}
  Race:
    revision: 1
    id: [id]
    attributes:
      day: {type: local_date}
      fee: {type: big_decimal}
      id: {type: int}
      open: {type: boolean}
      points: {type: long}
      start: {type: instant}
      tags: {type: set}
      tags[]: {type: string}
      title: {type: string}
      wind: {type: enum, constants: [FRESH, LIGHT, gale force]}
    rows:
      Race:
        role: main
        partition: Race#{id:int}
        sort: Race#{id:int}
        indexes:
          GSI2:
            partition: Race#inQuarter#{quarter(day):date}
            sort: Race#{desc(open):boolean:sorted}#{desc(ordinal(wind)):text:sorted:LIGHT,FRESH,gale force}#{desc(points):long:sorted}#{desc(fee):decimal:sorted}#{id:int}
          GSI3:
            partition: Race#inWeek#{week(day):date}
            sort: Race#{ordinal(wind):text:sorted:LIGHT,FRESH,gale force}#{desc(start):instant:sorted}#{id:int}
          GSI4:
            partition: Race#titled#{prefix(title, 2):text}
            sort: Race#{desc(month(start)):instant:sorted}#{desc(id):int:sorted}#{id:int}
          GSI5:
            partition: Race#alphabetical#{shard(2):id:int}
            sort: Race#{prefix(ignoreCase(title), 6):text:sorted}#{id:int}
      Race.lookup.tagged:
        role: lookup
        partition: _lookup#Race#tagged#{ignoreCase(each(tags)):text}
        sort: Race#{desc(day):date:sorted}#{id:int}
        only: [id, title]
patterns:
  Club.largest: GSI1
  Race.alphabetical: GSI5
  Race.inQuarter: GSI2
  Race.inWeek: GSI3
  Race.tagged: table
  Race.titled: GSI4
  fleet: table
