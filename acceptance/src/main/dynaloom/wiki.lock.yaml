# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: wiki
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id, title]}
types:
  Article:
    revision: 1
    id: [id]
    attributes:
      body: {type: string}
      id: {type: long}
      title: {type: string}
      topic: {type: string}
      views: {type: long}
    rows:
      Article:
        role: main
        partition: Article#{id:long}
        sort: Article#{id:long}
        indexes:
          GSI1:
            partition: Article#headings#{topic:text}
            sort: Article#{title:text:sorted}#{id:long}
patterns:
  Article.headings: GSI1
