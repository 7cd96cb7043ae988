# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: notes
separator: '#'
shardHash: crc32
keys: {partition: folder, sort: name}
typeAttribute: _type
types:
  Note:
    revision: 1
    id: [firm, folder, name]
    tenant: firm
    version: version
    attributes:
      firm: {type: string}
      folder: {type: string in keys}
      name: {type: string}
      title: {type: string}
      version: {type: long}
    rows:
      Note:
        role: main
        partition: '{firm:text:raw}#{folder:text:raw}'
        sort: '{name:text:raw}'
        handMade: true
      Note.history:
        role: history
        partition: _tenant#{firm:text}#_history#Note#{folder:text}#{name:text}
        sort: v#{version:long:sorted}#
      Note.lookup.titled:
        role: lookup
        partition: _tenant#{firm:text}#_lookup#Note#titled#{title:text}
        sort: Note#{prefix(name, 3):text:sorted}#{folder:text}#{name:text}
        since: 1
patterns:
  Note.history: table
  Note.titled: table
