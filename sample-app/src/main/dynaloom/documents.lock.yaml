# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: documents
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Document:
    revision: 1
    id: [id]
    version: version
    attributes:
      body: {type: string}
      id: {type: string}
      title: {type: string}
      version: {type: long}
    rows:
      Document:
        role: main
        partition: Document#{id:text}
        sort: Document#{id:text}
      Document.history:
        role: history
        partition: _history#Document#{id:text}
        sort: v#{version:long:sorted}#
patterns:
  Document.history: table
