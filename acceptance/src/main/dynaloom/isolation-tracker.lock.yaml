# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: isolation-tracker
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: issues, numeric: [issues]}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
  GSI4: {partition: GSI4PK, sort: GSI4SK, projects: [_type, id, org]}
types:
  Invoice:
    revision: 1
    id: [org, id]
    tenant: org
    attributes:
      id: {type: long}
      org: {type: string}
      payer: {type: string}
    rows:
      Invoice:
        role: main
        partition: '{org:text:raw}#INVOICE#{id:long:raw}'
        sort: INVOICE
        handMade: true
  Issue:
    revision: 1
    id: [org, id]
    tenant: org
    version: version
    parents:
      after:
        node: Issue
        attributes: [org, after]
      assignee:
        node: User
        attributes: [assignee]
        copies:
          city: {source: city}
        totals:
          issues: {}
          points: {sum: points}
      projectId:
        node: Project
        attributes: [org, projectId]
        totals:
          issues: {}
    eventual: [city]
    attributes:
      after: {type: long, optional: true}
      assignee: {type: long, optional: true}
      city: {type: string, optional: true}
      code: {type: string}
      handle: {type: string, optional: true}
      id: {type: long}
      org: {type: string}
      points: {type: long}
      projectId: {type: long}
      tags: {type: set}
      tags[]: {type: string}
      title: {type: string}
      version: {type: long}
    rows:
      Issue:
        role: main
        partition: _tenant#{org:text}#Issue#{id:long}
        sort: Issue#{id:long}
        indexes:
          GSI2:
            partition: _tenant#{org:text}#Issue#all#{shard(2):org:text,id:long}
            sort: Issue#{title:text:sorted}#{id:long}
          GSI3:
            partition: Issue#worth#{points:long}
            sort: Issue#{org:text}#{id:long}
          GSI4:
            partition: Issue#byAssignee#{assignee:long}
            sort: Issue#{org:text}#{id:long}
      Issue.history:
        role: history
        partition: _tenant#{org:text}#_history#Issue#{id:long}
        sort: v#{version:long:sorted}#
      Issue.lookup.ofProject:
        role: lookup
        partition: _tenant#{org:text}#_lookup#Issue#ofProject#{projectId:long}
        sort: Issue#{id:long}
      Issue.lookup.tagged:
        role: lookup
        partition: _tenant#{org:text}#_lookup#Issue#tagged#{each(tags):text}
        sort: Issue#{id:long}
        only: [id, org, title]
      Issue.unique.code:
        role: guard
        partition: _tenant#{org:text}#_unique#Issue#code#{code:text}
        sort: _unique
      Issue.unique.handle:
        role: guard
        partition: _unique#Issue#handle#{handle:text}
        sort: _unique
    aggregates:
      Issue.aggregate.perTitle:
        partition: _tenant#{org:text}#_aggregate#Issue#perTitle#{title:text}
        sort: _aggregate
        summed: [points]
        indexes:
          GSI2:
            partition: _tenant#{org:text}#_aggregate#Issue#perTitle
            sort: _aggregate#{desc(_count):long:sorted}#
  Memo:
    revision: 1
    id: [org, projectId, number]
    tenant: org
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      number: {type: long}
      org: {type: string}
      projectId: {type: long}
      text: {type: string}
    rows:
      Memo:
        role: main
        partition: _tenant#{org:text}#Project#{projectId:long}
        sort: Project.Memo#{number:long}
  Org:
    revision: 1
    id: [org]
    tenant: org
    attributes:
      motto: {type: string}
      org: {type: string}
    rows:
      Org:
        role: main
        partition: _tenant#{org:text}#Org
        sort: Org#{org:text}
  Overlap:
    revision: 1
    id: [org, issue, other]
    tenant: org
    edge:
      nodes: [Issue, Issue]
      symmetric: true
      enforced: true
    attributes:
      issue: {type: long}
      org: {type: string}
      other: {type: long}
      remark: {type: string}
    rows:
      Overlap:
        role: main
        partition: _tenant#{org:text}#Issue#{issue:long}
        sort: Pred#Overlaps#Issue#{other:long}
  Project:
    revision: 1
    id: [org, projectId]
    tenant: org
    attributes:
      issues: {type: long, default: '0'}
      name: {type: string}
      org: {type: string}
      projectId: {type: long}
    rows:
      Project:
        role: main
        partition: _tenant#{org:text}#Project#{projectId:long}
        sort: Project#{projectId:long}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#Project#busiest
            sort: '{issues:long:raw}'
  Seat:
    revision: 1
    id: [org, user]
    tenant: org
    edge:
      nodes: [Org, User]
      enforced: true
    attributes:
      org: {type: string}
      role: {type: string}
      user: {type: long}
    rows:
      Seat:
        role: main
        partition: _tenant#{org:text}#Org
        sort: Pred#Seats#User#{user:long}
        indexes:
          GSI2:
            partition: User#{user:long}
            sort: Pred#Seats#Org#{org:text}
  User:
    revision: 1
    id: [id]
    attributes:
      city: {type: string}
      id: {type: long}
      issues: {type: long, default: '0'}
      name: {type: string}
      points: {type: long, default: '0'}
    rows:
      User:
        role: main
        partition: User#{id:long}
        sort: User#{id:long}
  Watch:
    revision: 1
    id: [org, user, issue]
    tenant: org
    edge:
      nodes: [User, Issue]
      enforced: true
      copies:
        userName: {end: from, source: name}
    attributes:
      issue: {type: long}
      org: {type: string}
      remark: {type: string}
      user: {type: long}
      userName: {type: string}
    rows:
      Watch:
        role: main
        partition: User#{user:long}
        sort: Pred#Watches#Issue#{org:text}#{issue:long}
      Watch.mirror:
        role: mirror
        partition: _tenant#{org:text}#Issue#{issue:long}
        sort: Pred#Watches#User#{user:long}
patterns:
  Issue.all: GSI2
  Issue.byAssignee: GSI4
  Issue.commonest: GSI2
  Issue.history: table
  Issue.ofProject: table
  Issue.tagged: table
  Issue.withEdges: table
  Issue.worth: GSI3
  Org.withEdges: table
  Overlap.from: table
  Project.busiest: GSI1
  Seat.from: table
  Seat.to: GSI2
  User.everyone: table
  User.withEdges: table
  Watch.from: table
  Watch.to: table
  projectPage: table
