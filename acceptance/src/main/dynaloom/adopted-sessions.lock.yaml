# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-sessions
separator: '#'
shardHash: crc32
keys: {partition: id}
types:
  Login:
    revision: 1
    id: [token]
    attributes:
      hits: {type: int}
      token: {type: string in keys}
      user: {type: string}
    rows:
      Login:
        role: main
        partition: login:{token:text:raw}
        handMade: true
  Setting:
    revision: 1
    id: [name]
    attributes:
      name: {type: string in keys}
      text: {type: string}
    rows:
      Setting:
        role: main
        partition: setting:{name:text:raw}
        handMade: true
patterns: {}
