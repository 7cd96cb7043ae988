# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: cabinet
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id]}
types:
  Clip:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
    rows:
      Clip:
        role: main
        partition: Clip#{id:long}
        sort: Clip#{id:long}
  Drawer:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      label: {type: string}
    rows:
      Drawer:
        role: main
        partition: Drawer#{id:long}
        sort: Drawer#{id:long}
  Letter:
    revision: 1
    id: [id]
    version: version
    parents:
      drawer:
        node: Drawer
        attributes: [drawer]
        copies:
          label: {source: label}
    attributes:
      drawer: {type: long}
      id: {type: long}
      label: {type: string}
      version: {type: long}
    rows:
      Letter:
        role: main
        partition: Letter#{id:long}
        sort: Letter#{id:long}
        indexes:
          GSI1:
            partition: Letter#byDrawer#{drawer:long}
            sort: Letter#{id:long}
      Letter.history:
        role: history
        partition: _history#Letter#{id:long}
        sort: v#{version:long:sorted}#
  SpareClip:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
    rows:
      SpareClip:
        role: main
        partition: SpareClip#{id:long}
        sort: SpareClip#{id:long}
patterns:
  Letter.byDrawer: GSI1
  Letter.history: table
