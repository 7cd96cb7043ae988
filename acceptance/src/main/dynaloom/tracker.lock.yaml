# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: tracker
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Counter:
    revision: 1
    id: [name]
    attributes:
      last: {type: long}
      name: {type: string}
    rows:
      Counter:
        role: main
        partition: Counter#{name:text}
        sort: Counter#{name:text}
  Issue:
    revision: 1
    id: [project, number]
    attributes:
      createdAt: {type: instant}
      number: {type: long}
      project: {type: string}
      title: {type: string}
      updatedAt: {type: instant}
    rows:
      Issue:
        role: main
        partition: Issue#{project:text}#{number:long}
        sort: Issue#{project:text}#{number:long}
        indexes:
          GSI1:
            partition: Issue#recent#{project:text}
            sort: Issue#{updatedAt:instant:sorted}#{number:long}
    aggregates:
      Issue.aggregate.changed:
        partition: _aggregate#Issue#changed#{day(updatedAt):instant}
        sort: _aggregate
  Lease:
    revision: 1
    id: [name]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      holder: {type: string}
      name: {type: string}
      renewedAt: {type: instant}
    rows:
      Lease:
        role: main
        partition: Lease#{name:text}
        sort: Lease#{name:text}
  Mention:
    revision: 1
    id: [from, to]
    edge:
      nodes: [Page, Page]
      enforced: true
      copies:
        since: {end: to, source: createdAt}
        text: {end: to, source: text}
    attributes:
      from: {type: long}
      since: {type: instant, optional: true}
      text: {type: string}
      times: {type: int}
      to: {type: long}
      updatedAt: {type: instant}
    rows:
      Mention:
        role: main
        partition: Page#{from:long}
        sort: Pred#Mention#Page#{to:long}
      Mention.mirror:
        role: mirror
        partition: Page#{to:long}
        sort: Pred#MentionedBy#Page#{from:long}
  Page:
    revision: 1
    id: [id]
    version: version
    attributes:
      createdAt: {type: instant, optional: true}
      id: {type: long}
      text: {type: string}
      updatedAt: {type: long}
      version: {type: long}
    rows:
      Page:
        role: main
        partition: Page#{id:long}
        sort: Page#{id:long}
      Page.history:
        role: history
        partition: _history#Page#{id:long}
        sort: v#{version:long:sorted}#
      Page.lookup.byText:
        role: lookup
        partition: _lookup#Page#byText#{text:text}
        sort: Page#{updatedAt:long:sorted}#{id:long}
patterns:
  Issue.recent: GSI1
  Mention.from: table
  Mention.to: table
  Page.byText: table
  Page.history: table
  Page.withEdges: table
