# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: ward
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: type
ttlAttribute: _ttl
types:
  doctor:
    revision: 1
    id: [id]
    attributes:
      id: {type: string in keys}
      name: {type: string}
    rows:
      doctor:
        role: main
        partition: '{id:text:raw}'
        sort: A
        handMade: true
  patient:
    revision: 1
    id: [id]
    attributes:
      id: {type: string}
      name: {type: string}
    rows:
      patient:
        role: main
        partition: '{id:text:raw}'
        sort: A
        handMade: true
  visitor:
    revision: 1
    id: [id]
    version: version
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      badge: {type: string}
      id: {type: string}
      version: {type: long}
    rows:
      visitor:
        role: main
        partition: '{id:text:raw}'
        sort: A
        handMade: true
      visitor.history:
        role: history
        partition: _history#visitor#{id:text}
        sort: v#{version:long:sorted}#
      visitor.unique.badge:
        role: guard
        partition: _unique#visitor#badge#{badge:text}
        sort: _unique
        since: 1
patterns:
  visitor.history: table
