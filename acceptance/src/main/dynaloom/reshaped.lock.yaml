# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: reshaped
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id, title]}
  GSI2: {partition: GSI2PK, sort: GSI2SK, projects: [_type, body, id, title]}
types:
  Sheet:
    revision: 2
    fingerprints: [fe803352a]
    id: [id]
    attributes:
      body: {type: string}
      id: {type: long}
      pages: {type: string}
      pages_v2: {type: int}
      pin: {type: string}
      pin_v2: {type: int}
      title: {type: string}
      topic: {type: string}
      tray: {type: string}
    rows:
      Sheet:
        role: main
        partition: Sheet#{id:long}
        sort: Sheet#{id:long}
        indexes:
          GSI1:
            partition: Sheet#ofTopic#{topic:text}
            sort: Sheet#{id:long}
            leaving: true
          GSI2:
            partition: Sheet#ofTopic#{topic:text}
            sort: Sheet#{id:long}
            since: 2
      Sheet.lookup.inTray:
        role: lookup
        partition: _lookup#Sheet#inTray#{tray:text}
        sort: Sheet#{id:long}
        leaving: true
        only: [id, title]
      Sheet.lookup.inTray2:
        role: lookup
        partition: _lookup#Sheet#inTray2#{tray:text}
        sort: Sheet#{id:long}
        since: 2
        only: [body, id, title]
    upgrades:
      digest2:
        results: [pages_v2]
        sources: [pages]
        since: 2
      digest2_2:
        results: [pin_v2]
        sources: [pin]
        since: 2
    storedNames:
      pages: pages_v2
      pin: pin_v2
moving: [Sheet.inTray, Sheet.ofTopic]
patterns:
  Sheet.inTray: table
  Sheet.ofTopic: GSI2
