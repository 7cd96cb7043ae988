# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: tracker
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
  GSI4: {partition: GSI4PK, sort: GSI4SK}
  GSI5: {partition: GSI5PK, sort: GSI5SK}
types:
  ApiKey:
    revision: 1
    id: [org, id]
    tenant: org
    parents:
      login:
        node: Member
        attributes: [org, login]
    attributes:
      hash: {type: string}
      id: {type: uuid}
      login: {type: string}
      org: {type: string}
    rows:
      ApiKey:
        role: main
        partition: _tenant#{org:text}#ApiKey
        sort: ApiKey#{id:uuid}
      ApiKey.unique.hash:
        role: guard
        partition: _unique#ApiKey#hash#{hash:text}
        sort: _unique
  Comment:
    revision: 1
    id: [org, project, issue, id]
    tenant: org
    parents:
      issue:
        node: Issue
        attributes: [org, project, issue]
        totals:
          comments: {}
    attributes:
      author: {type: string}
      createdAt: {type: instant}
      id: {type: uuid}
      issue: {type: long}
      org: {type: string}
      project: {type: string}
      text: {type: string}
    rows:
      Comment:
        role: main
        partition: _tenant#{org:text}#Comment#{project:text}#{issue:long}#{id:uuid}
        sort: Comment#{project:text}#{issue:long}#{id:uuid}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#Comment#onIssue#{project:text}#{issue:long}
            sort: Comment#{createdAt:instant:sorted}#{id:uuid}
  Issue:
    revision: 1
    id: [org, project, number]
    tenant: org
    version: version
    parents:
      assignee:
        node: Member
        attributes: [org, assignee]
      parent:
        node: Issue
        attributes: [org, project, parent]
        totals:
          subIssues: {when: deleted = false}
      project:
        node: Project
        attributes: [org, project]
        totals:
          doing: {when: deleted = false and status = 'DOING'}
          done: {when: deleted = false and status = 'DONE'}
          todo: {when: deleted = false and status = 'TODO'}
    attributes:
      assignee: {type: string, optional: true}
      comments: {type: long, default: '0'}
      createdAt: {type: instant}
      deleted: {type: boolean}
      description: {type: string}
      estimateHours: {type: int, optional: true}
      number: {type: long}
      org: {type: string}
      parent: {type: long, optional: true}
      priority: {type: enum, constants: [HIGH, LOW, NORMAL, URGENT]}
      project: {type: string}
      reporter: {type: string}
      status: {type: enum, constants: [DOING, DONE, TODO]}
      subIssues: {type: long, default: '0'}
      title: {type: string}
      updatedAt: {type: instant}
      version: {type: long}
    rows:
      Issue:
        role: main
        partition: _tenant#{org:text}#Issue#{project:text}#{number:long}
        sort: Issue#{project:text}#{number:long}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#Issue#assignedTo#{assignee:text}
            sort: Issue#{desc(createdAt):instant:sorted}#{project:text}#{number:long}
            when: deleted = false and status != 'DONE'
          GSI1 (2):
            partition: _tenant#{org:text}#Issue#bin#{project:text}
            sort: Issue#{desc(number):long:sorted}#{number:long}
            when: deleted = true
          GSI2:
            partition: _tenant#{org:text}#Issue#board#{project:text}
            sort: Issue#{ordinal(priority):text:sorted:URGENT,HIGH,NORMAL,LOW}#{desc(createdAt):instant:sorted}#{number:long}
            when: deleted = false
          GSI3:
            partition: _tenant#{org:text}#Issue#reportedBy#{reporter:text}
            sort: Issue#{desc(createdAt):instant:sorted}#{project:text}#{number:long}
            when: deleted = false and status != 'DONE'
          GSI4:
            partition: _tenant#{org:text}#Issue#search#{project:text}
            sort: Issue#{prefix(ignoreCase(title), 64):text:sorted}#{number:long}
            when: deleted = false
          GSI5:
            partition: _tenant#{org:text}#Issue#subIssues#{project:text}#{parent:long}
            sort: Issue#{number:long:sorted}#
            when: deleted = false
  IssueCounter:
    revision: 1
    id: [org, project]
    tenant: org
    parents:
      project:
        node: Project
        attributes: [org, project]
    attributes:
      last: {type: long}
      org: {type: string}
      project: {type: string}
    rows:
      IssueCounter:
        role: main
        partition: _tenant#{org:text}#IssueCounter#{project:text}
        sort: IssueCounter#{project:text}
  IssueLabel:
    revision: 1
    id: [org, project, issue, label]
    tenant: org
    edge:
      nodes: [Issue, Label]
      enforced: true
    attributes:
      issue: {type: long}
      label: {type: string}
      org: {type: string}
      project: {type: string}
    rows:
      IssueLabel:
        role: main
        partition: _tenant#{org:text}#Issue#{project:text}#{issue:long}
        sort: Label#{label:text}
      IssueLabel.mirror:
        role: mirror
        partition: _tenant#{org:text}#Label#{label:text}
        sort: Issue#{project:text}#{issue:long}
  Label:
    revision: 1
    id: [org, name]
    tenant: org
    parents:
      org:
        node: Org
        attributes: [org]
    attributes:
      colour: {type: string}
      name: {type: string}
      org: {type: string}
    rows:
      Label:
        role: main
        partition: _tenant#{org:text}#Label#{name:text}
        sort: Label#{name:text}
        indexes:
          GSI1:
            partition: _tenant#{org:text}#Label#ofOrg
            sort: Label#{name:text:sorted}#
  Member:
    revision: 1
    id: [org, login]
    tenant: org
    parents:
      login:
        node: User
        attributes: [login]
      org:
        node: Org
        attributes: [org]
    attributes:
      login: {type: string}
      org: {type: string}
    rows:
      Member:
        role: main
        partition: _tenant#{org:text}#Member
        sort: Member#{login:text:sorted}#
        indexes:
          GSI1:
            partition: Member#ofUser#{login:text}
            sort: Member#{org:text}
  Org:
    revision: 1
    id: [org]
    tenant: org
    attributes:
      name: {type: string}
      org: {type: string}
    rows:
      Org:
        role: main
        partition: _tenant#{org:text}#Org
        sort: Org#{org:text}
  Project:
    revision: 1
    id: [org, code]
    tenant: org
    parents:
      org:
        node: Org
        attributes: [org]
    attributes:
      code: {type: string}
      doing: {type: long, default: '0'}
      done: {type: long, default: '0'}
      name: {type: string}
      org: {type: string}
      todo: {type: long, default: '0'}
    rows:
      Project:
        role: main
        partition: _tenant#{org:text}#Project
        sort: Project#{code:text:sorted}#
  User:
    revision: 1
    id: [login]
    attributes:
      login: {type: string}
      name: {type: string}
    rows:
      User:
        role: main
        partition: User#{login:text}
        sort: User#{login:text}
patterns:
  ApiKey.ofOrg: table
  Comment.onIssue: GSI1
  Issue.assignedTo: GSI1
  Issue.bin: GSI1
  Issue.board: GSI2
  Issue.reportedBy: GSI3
  Issue.search: GSI4
  Issue.subIssues: GSI5
  Issue.withEdges: table
  IssueLabel.from: table
  IssueLabel.to: table
  Label.ofOrg: GSI1
  Label.withEdges: table
  Member.ofOrg: table
  Member.ofUser: GSI1
  Project.ofOrg: table
