# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: support
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Account:
    revision: 1
    id: [id]
    attributes:
      email: {type: string}
      id: {type: long}
    rows:
      Account:
        role: main
        partition: Account#{id:long}
        sort: Account#{id:long}
      Account.unique.email:
        role: guard
        partition: _unique#Account#email#{fold(email):text}
        sort: _unique
  Device:
    revision: 1
    id: [serial]
    attributes:
      owner: {type: string}
      serial: {type: string}
    rows:
      Device:
        role: main
        partition: Device#{serial:text}
        sort: Device#{serial:text}
      Device.lookup.byOwner:
        role: lookup
        partition: _lookup#Device#byOwner#{owner:text}
        sort: Device#{serial:text}
  Login:
    revision: 1
    id: [token]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      account: {type: long}
      token: {type: string}
    rows:
      Login:
        role: main
        partition: Login#{token:text}
        sort: Login#{token:text}
  Ticket:
    revision: 1
    id: [id]
    attributes:
      assignee: {type: string, optional: true}
      due: {type: local_date}
      id: {type: long}
      status: {type: enum, constants: [CLOSED, OPEN]}
    rows:
      Ticket:
        role: main
        partition: Ticket#{id:long}
        sort: Ticket#{id:long}
        indexes:
          GSI1:
            partition: Ticket#openFor#{assignee:text}
            sort: Ticket#{due:date:sorted}#{id:long}
            when: status = 'OPEN'
patterns:
  Device.byOwner: table
  Ticket.everyOpen: table
  Ticket.openFor: GSI1
