# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-orchard
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK, projects: [_type, id]}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Pear:
    revision: 1
    id: [id]
    parents:
      tree:
        node: Tree
        attributes: [row, tree]
        copies:
          kind: {source: kind}
        totals:
          weight: {sum: id, when: kind != 'x'}
    eventual: [kind]
    attributes:
      id: {type: int}
      kind: {type: string}
      row: {type: int}
      tree: {type: int}
    rows:
      Pear:
        role: main
        partition: Pear#{id:int}
        sort: Pear#{id:int}
        indexes:
          GSI1:
            partition: Pear#byTree#{row:int}#{tree:int}
            sort: Pear#{id:int}
    aggregates:
      Pear.aggregate.picked:
        partition: _aggregate#Pear#picked#{row:int}
        sort: _aggregate
        indexes:
          GSI2:
            partition: _aggregate#Pear#picked
            sort: _aggregate
  Tree:
    revision: 1
    id: [row, number]
    attributes:
      kind: {type: string}
      number: {type: int}
      row: {type: int}
      weight: {type: long, default: '0'}
    rows:
      Tree:
        role: main
        partition: Tree#{row:int}#{number:int}
        sort: Tree#{row:int}#{number:int}
patterns:
  Pear.byTree: GSI1
  Pear.rows: GSI2
