# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: bin
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Project:
    revision: 1
    id: [id]
    attributes:
      budget: {type: long}
      deletedAt: {type: instant, optional: true}
      id: {type: long}
      name: {type: string}
      team: {type: string}
    rows:
      Project:
        role: main
        partition: Project#{id:long}
        sort: Project#{id:long}
        indexes:
          GSI1:
            partition: Project#active#{team:text}
            sort: Project#{id:long}
            when: not (deletedAt is present)
      Project.unique.name:
        role: guard
        partition: _unique#Project#name#{team:text}#{name:text}
        sort: _unique
        when: not (deletedAt is present)
    aggregates:
      Project.aggregate.perTeam:
        partition: _aggregate#Project#perTeam#{team:text}
        sort: _aggregate
        when: not (deletedAt is present)
        summed: [budget]
patterns:
  Project.active: GSI1
