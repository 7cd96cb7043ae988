# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: offices
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Office:
    revision: 1
    id: [country, state, city, name]
    attributes:
      city: {type: string}
      country: {type: string}
      desks: {type: int}
      name: {type: string}
      state: {type: string}
    rows:
      Office:
        role: main
        partition: Office#{country:text}
        sort: Office#{state:text:sorted}#{city:text:sorted}#{name:text}
patterns:
  Office.inCountry: table
