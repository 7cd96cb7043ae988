# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: projects
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  ApiKey:
    revision: 1
    id: [org, id]
    tenant: org
    attributes:
      id: {type: long}
      org: {type: string}
      scope: {type: string}
      secret: {type: string}
    rows:
      ApiKey:
        role: main
        partition: _tenant#{org:text}#ApiKey#{id:long}
        sort: ApiKey#{id:long}
        indexes:
          GSI1:
            partition: ApiKey#withScope#{scope:text}
            sort: ApiKey#{org:text}#{id:long}
      ApiKey.unique.secret:
        role: guard
        partition: _unique#ApiKey#secret#{secret:text}
        sort: _unique
  Duplicate:
    revision: 1
    id: [org, one, other]
    tenant: org
    edge:
      nodes: [Issue, Issue]
      symmetric: true
      enforced: true
    attributes:
      one: {type: long}
      org: {type: string}
      other: {type: long}
    rows:
      Duplicate:
        role: main
        partition: _tenant#{org:text}#Issue#{one:long}
        sort: Pred#Duplicate#Issue#{other:long}
  Issue:
    revision: 1
    id: [org, id]
    tenant: org
    attributes:
      id: {type: long}
      number: {type: long}
      org: {type: string}
      project: {type: string}
    rows:
      Issue:
        role: main
        partition: _tenant#{org:text}#Issue#{id:long}
        sort: Issue#{id:long}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#Issue#ofProject#{project:text}
            sort: Issue#{number:long:sorted}#{id:long}
      Issue.unique.number:
        role: guard
        partition: _tenant#{org:text}#_unique#Issue#number#{project:text}#{number:long}
        sort: _unique
    aggregates:
      Issue.aggregate.perProject:
        partition: _tenant#{org:text}#_aggregate#Issue#perProject#{project:text}
        sort: _aggregate
  IssueLabel:
    revision: 1
    id: [org, issue, label, by]
    tenant: org
    edge:
      nodes: [Issue, Label, User]
      enforced: true
    attributes:
      by: {type: long}
      issue: {type: long}
      label: {type: string}
      org: {type: string}
    rows:
      IssueLabel:
        role: main
        partition: _tenant#{org:text}#Issue#{issue:long}
        sort: Label#{label:text}#User#{by:long}
      IssueLabel.mirror:
        role: mirror
        partition: _tenant#{org:text}#Label#{label:text}
        sort: Issue#{issue:long}#User#{by:long}
      IssueLabel.mirror.via:
        role: mirror
        partition: _tenant#{org:text}#Label#{label:text}
        sort: _via#IssueLabel#User#{by:long}#Issue#{issue:long}
      IssueLabel.via:
        role: mirror
        partition: _tenant#{org:text}#Issue#{issue:long}
        sort: _via#IssueLabel#User#{by:long}#Label#{label:text}
  Label:
    revision: 1
    id: [org, name]
    tenant: org
    attributes:
      name: {type: string}
      org: {type: string}
    rows:
      Label:
        role: main
        partition: _tenant#{org:text}#Label#{name:text}
        sort: Label#{name:text}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#settings
            sort: Org.Label#{name:text}
  Membership:
    revision: 1
    id: [org, user]
    tenant: org
    edge:
      nodes: [User, Org]
      enforced: true
      copies:
        title: {end: to, source: title}
    attributes:
      org: {type: string}
      title: {type: string, optional: true}
      user: {type: long}
    rows:
      Membership:
        role: main
        partition: User#{user:long}
        sort: Org#{org:text}
      Membership.mirror:
        role: mirror
        partition: _tenant#{org:text}#Org
        sort: User#{user:long}
  Org:
    revision: 1
    id: [org]
    tenant: org
    attributes:
      org: {type: string}
      title: {type: string}
    rows:
      Org:
        role: main
        partition: _tenant#{org:text}#Org
        sort: Org#{org:text}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#settings
            sort: Org#{org:text}
  User:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      name: {type: string}
    rows:
      User:
        role: main
        partition: User#{id:long}
        sort: User#{id:long}
patterns:
  ApiKey.withScope: GSI1
  Duplicate.from: table
  Issue.ofProject: GSI1
  Issue.withEdges: table
  IssueLabel.from: table
  IssueLabel.fromTo: table
  IssueLabel.fromVia: table
  IssueLabel.to: table
  IssueLabel.toFrom: table
  IssueLabel.toVia: table
  Label.withEdges: table
  Membership.from: table
  Membership.to: table
  Org.withEdges: table
  User.withEdges: table
  settings: GSI1
