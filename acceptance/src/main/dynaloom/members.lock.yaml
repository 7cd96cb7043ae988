# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: members
separator: '#'
shardHash: crc32
keys: {partition: id}
enhancedClient: true
indexes:
  by-city: {partition: city, sort: joined}
types:
  Subscriber:
    revision: 1
    id: [id]
    version: version
    attributes:
      city: {type: string, optional: true}
      email_address: {type: string, optional: true}
      id: {type: string}
      joined: {type: instant, optional: true}
      street: {type: string, optional: true}
      version: {type: long, optional: true}
    rows:
      Subscriber:
        role: main
        partition: '{id:text:raw}'
        handMade: true
        indexes:
          by-city:
            partition: '{city:text:raw}'
            sort: '{joined:instant:raw}'
            handMade: true
patterns:
  Subscriber.inCity: by-city
