# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: moving-blog
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Essay:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      text: {type: string}
      version: {type: long}
    rows:
      Essay:
        role: main
        partition: Essay#{id:long}
        sort: Essay#{id:long}
  Star:
    revision: 1
    id: [writer, essay]
    edge:
      nodes: [Writer, Essay]
      enforced: true
    attributes:
      essay: {type: long}
      writer: {type: long}
    rows:
      Star:
        role: main
        partition: Writer#{writer:long}
        sort: Essay#{essay:long}
        indexes:
          GSI1:
            partition: Essay#{essay:long}
            sort: Writer#{writer:long}
  Writer:
    revision: 1
    id: [id]
    attributes:
      email: {type: string, optional: true}
      id: {type: long}
      joinedAt: {type: instant}
    rows:
      Writer:
        role: main
        partition: Writer#{id:long}
        sort: Writer#{id:long}
      Writer.unique.email:
        role: guard
        partition: _unique#Writer#email#{email:text}
        sort: _unique
patterns:
  Essay.all: table
  Star.all: table
  Star.from: table
  Star.to: GSI1
  Writer.all: table
  Writer.withEdges: table
