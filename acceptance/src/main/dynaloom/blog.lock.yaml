# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: blog
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
types:
  Author:
    revision: 1
    id: [user]
    attributes:
      text: {type: string}
      user: {type: string}
    rows:
      Author:
        role: main
        partition: USER#{user:text:raw}
        sort: PROFILE
        handMade: true
  Essay:
    revision: 1
    id: [user, slug]
    attributes:
      slug: {type: string}
      text: {type: string}
      user: {type: string}
    rows:
      Essay:
        role: main
        partition: USER#{user:text:raw}
        sort: '{slug:text:raw}'
        handMade: true
patterns:
  Essay.byUser: table
