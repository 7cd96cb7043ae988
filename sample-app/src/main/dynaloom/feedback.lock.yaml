# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: feedback
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Rating:
    revision: 1
    id: [id]
    attributes:
      at: {type: instant}
      comment: {type: string}
      id: {type: uuid}
      senderEmail: {type: string}
      senderName: {type: string}
      staffId: {type: string}
      stars: {type: int}
    rows:
      Rating:
        role: main
        partition: Rating#{id:uuid}
        sort: Rating#{id:uuid}
        indexes:
          GSI1:
            partition: Rating#byStaff#{staffId:text}
            sort: Rating#{at:instant:sorted}#{id:uuid}
patterns:
  Rating.byStaff: GSI1
