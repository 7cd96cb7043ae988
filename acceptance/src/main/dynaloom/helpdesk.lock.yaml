# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: helpdesk
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Agent:
    revision: 1
    id: [name]
    attributes:
      active: {type: boolean}
      name: {type: string}
    rows:
      Agent:
        role: main
        partition: Agent#{name:text}
        sort: Agent#{name:text}
  Reply:
    revision: 1
    id: [ticketId, number]
    attributes:
      number: {type: int}
      text: {type: string}
      ticketId: {type: long}
    rows:
      Reply:
        role: main
        partition: Ticket#{ticketId:long}
        sort: Reply#{number:int:sorted}#
  Team:
    revision: 1
    id: [region, number]
    attributes:
      number: {type: int}
      region: {type: string}
    rows:
      Team:
        role: main
        partition: Team#{region:text}#{number:int}
        sort: Team#{region:text}#{number:int}
  Ticket:
    revision: 1
    id: [ticketId]
    attributes:
      assignee: {type: string, optional: true}
      customer: {type: string}
      openedAt: {type: instant}
      priority: {type: int, default: '3'}
      status: {type: enum, constants: [CLOSED, OPEN, WAITING]}
      ticketId: {type: long}
    rows:
      Ticket:
        role: main
        partition: Ticket#{ticketId:long}
        sort: Ticket#{ticketId:long}
        indexes:
          GSI1:
            partition: Ticket#byCustomer#{customer:text}
            sort: Ticket#{status:text:sorted}#{openedAt:instant:sorted}#{ticketId:long}
          GSI2:
            partition: Ticket#queue#{assignee:text}
            sort: Ticket#{openedAt:instant:sorted}#{ticketId:long}
            when: status != 'CLOSED'
patterns:
  Ticket.byCustomer: GSI1
  Ticket.queue: GSI2
  thread: table
