# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: desk
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Agent:
    revision: 1
    id: [id]
    attributes:
      email: {type: string, optional: true}
      id: {type: long}
      name: {type: string}
      notes: {type: list}
      notes[]: {type: string}
      points: {type: int}
      skills: {type: set}
      skills[]: {type: string}
    rows:
      Agent:
        role: main
        partition: Agent#{id:long}
        sort: Agent#{id:long}
      Agent.unique.email:
        role: guard
        partition: _unique#_shared#email#{fold(email):text}
        sort: _unique
  Article:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: string}
      title: {type: string}
      topic: {type: string}
      version: {type: long}
    rows:
      Article:
        role: main
        partition: Article#{id:text}
        sort: Article#{id:text}
      Article.lookup.byTopic:
        role: lookup
        partition: _lookup#Article#byTopic#{topic:text}
        sort: Article#{title:text:sorted}#{id:text}
  Buddy:
    revision: 1
    id: [agent, buddy]
    edge:
      nodes: [Agent, Agent]
      symmetric: true
      enforced: true
      copies:
        agentName: {end: from, source: name}
        buddyName: {end: to, source: name}
    attributes:
      agent: {type: long}
      agentName: {type: string, optional: true}
      buddy: {type: long}
      buddyName: {type: string, optional: true}
      shifts: {type: int}
    rows:
      Buddy:
        role: main
        partition: Agent#{agent:long}
        sort: Pred#Buddy#Agent#{buddy:long}
  Membership:
    revision: 1
    id: [agent, team]
    edge:
      nodes: [Agent, Team]
      enforced: true
      copies:
        teamName: {end: to, source: name}
    attributes:
      agent: {type: long}
      role: {type: string}
      team: {type: string}
      teamName: {type: string, optional: true}
    rows:
      Membership:
        role: main
        partition: Agent#{agent:long}
        sort: Team#{team:text}
      Membership.mirror:
        role: mirror
        partition: Team#{team:text}
        sort: Agent#{agent:long}
  Pass:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      code: {type: string}
      id: {type: string}
      uses: {type: int}
    rows:
      Pass:
        role: main
        partition: Pass#{id:text}
        sort: Pass#{id:text}
      Pass.unique.code:
        role: guard
        partition: _unique#Pass#code#{code:text}
        sort: _unique
  Policy:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: string}
      owner: {type: string}
      text: {type: string}
      version: {type: int}
    rows:
      Policy:
        role: main
        partition: Policy#{id:text}
        sort: Policy#{id:text}
        indexes:
          GSI1:
            partition: Policy#byOwner#{owner:text}
            sort: Policy#{id:text}
      Policy.history:
        role: history
        partition: _history#Policy#{id:text}
        sort: v#{version:int:sorted}#
  Team:
    revision: 1
    id: [id]
    attributes:
      id: {type: string}
      inbox: {type: string, optional: true}
      name: {type: string}
      site: {type: string}
    rows:
      Team:
        role: main
        partition: Team#{id:text}
        sort: Team#{id:text}
      Team.unique.inbox:
        role: guard
        partition: _unique#_shared#email#{fold(inbox):text}
        sort: _unique
      Team.unique.name:
        role: guard
        partition: _unique#Team#name#{site:text}#{name:text}
        sort: _unique
  Ticket:
    revision: 1
    id: [id]
    attributes:
      createdAt: {type: instant}
      customer: {type: string}
      id: {type: long}
      note: {type: string, optional: true}
      queue: {type: string}
      status: {type: enum, constants: [CLOSED, OPEN]}
    rows:
      Ticket:
        role: main
        partition: Ticket#{id:long}
        sort: Ticket#{id:long}
        indexes:
          GSI1:
            partition: Ticket#byCustomer#{customer:text}
            sort: Ticket#{status:text:sorted}#{createdAt:instant:sorted}#{id:long}
          GSI2:
            partition: Ticket#open#{queue:text}
            sort: Ticket#{createdAt:instant:sorted}#{id:long}
            when: status = 'OPEN'
  Watch:
    revision: 1
    id: [agent, ticket]
    edge:
      nodes: [Agent, Ticket]
      enforced: true
    attributes:
      agent: {type: long}
      ticket: {type: long}
    rows:
      Watch:
        role: main
        partition: Agent#{agent:long}
        sort: Pred#Watches#Ticket#{ticket:long}
      Watch.mirror:
        role: mirror
        partition: Ticket#{ticket:long}
        sort: Pred#Watches#Agent#{agent:long}
patterns:
  Agent.withEdges: table
  Article.byTopic: table
  Buddy.from: table
  Membership.from: table
  Membership.to: table
  Policy.byOwner: GSI1
  Policy.history: table
  Team.withEdges: table
  Ticket.byCustomer: GSI1
  Ticket.open: GSI2
  Ticket.withEdges: table
  Watch.from: table
  Watch.to: table
