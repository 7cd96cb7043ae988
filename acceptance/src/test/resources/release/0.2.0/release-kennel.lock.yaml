# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-kennel
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Chase:
    revision: 1
    id: [dog, chased]
    edge:
      nodes: [Dog, Dog]
      enforced: true
    attributes:
      breed: {type: string}
      chased: {type: long}
      dog: {type: long}
      grams: {type: int}
      kilos: {type: int}
    rows:
      Chase:
        role: main
        partition: Dog#{dog:long}
        sort: Pred#Chases#Dog#{chased:long}
      Chase.mirror:
        role: mirror
        partition: Dog#{chased:long}
        sort: Pred#ChasedBy#Dog#{dog:long}
    upgrades:
      digest1_3b8a:
        results: [grams]
        sources: [kilos]
        inputs: [breed]
        since: 1
  Dog:
    revision: 1
    id: [id]
    version: version
    attributes:
      breed: {type: string}
      grams: {type: int}
      id: {type: long}
      kilos: {type: int}
      version: {type: long}
    rows:
      Dog:
        role: main
        partition: Dog#{id:long}
        sort: Dog#{id:long}
      Dog.history:
        role: history
        partition: _history#Dog#{id:long}
        sort: v#{version:long:sorted}#
      Dog.lookup.ofBreed:
        role: lookup
        partition: _lookup#Dog#ofBreed#{breed:text}
        sort: Dog#{id:long}
    upgrades:
      digest1_3b8a:
        results: [grams]
        sources: [kilos]
        inputs: [breed]
        since: 1
patterns:
  Chase.from: table
  Chase.to: table
  Dog.history: table
  Dog.ofBreed: table
  Dog.withEdges: table
