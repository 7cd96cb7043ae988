# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: key-filters
separator: '#'
shardHash: crc32
keys: {partition: site, sort: SK}
typeAttribute: _type
types:
  Visit:
    revision: 1
    id: [site, city, number]
    attributes:
      city: {type: string}
      guests: {type: int, default: '1'}
      number: {type: int in keys}
      paid: {type: boolean}
      site: {type: string}
    rows:
      Visit:
        role: main
        partition: '{site:text:raw}'
        sort: v#{city:text:raw}#{number:int:raw:000}
        handMade: true
patterns:
  Visit.atSite: table
  Visit.numbered: table
