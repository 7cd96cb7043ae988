# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: sharing-newer
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Page:
    revision: 1
    id: [id]
    version: version
    attributes:
      address: {type: record}
      address.city: {type: string, optional: true}
      address.flat: {type: string, optional: true}
      address.street: {type: string}
      id: {type: long}
      phone: {type: string, optional: true}
      title: {type: string}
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
  Trip:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      payments: {type: list}
      payments[]: {type: sealed, constants: [Card, Cash]}
      payments[]<Card>.billing: {type: record}
      payments[]<Card>.billing.city: {type: string, optional: true}
      payments[]<Card>.billing.flat: {type: string, optional: true}
      payments[]<Card>.billing.street: {type: string}
      payments[]<Card>.issuer: {type: string, optional: true}
      payments[]<Card>.number: {type: string}
      payments[]<Cash>.cents: {type: long}
      payments[]<Cash>.currency: {type: string}
    rows:
      Trip:
        role: main
        partition: Trip#{id:long}
        sort: Trip#{id:long}
  User:
    revision: 1
    id: [id]
    attributes:
      former: {type: list}
      former[]: {type: record}
      former[].city: {type: string, optional: true}
      former[].flat: {type: string, optional: true}
      former[].street: {type: string}
      home: {type: record}
      home.city: {type: string, optional: true}
      home.flat: {type: string, optional: true}
      home.street: {type: string}
      id: {type: long}
      name: {type: string}
      payment: {type: sealed, constants: [Card, Cash]}
      payment<Card>.billing: {type: record}
      payment<Card>.billing.city: {type: string, optional: true}
      payment<Card>.billing.flat: {type: string, optional: true}
      payment<Card>.billing.street: {type: string}
      payment<Card>.issuer: {type: string, optional: true}
      payment<Card>.number: {type: string}
      payment<Cash>.cents: {type: long}
      payment<Cash>.currency: {type: string}
      phone: {type: string, optional: true}
      places: {type: map}
      places{key}: {type: string}
      places{value}: {type: record}
      places{value}.city: {type: string, optional: true}
      places{value}.flat: {type: string, optional: true}
      places{value}.street: {type: string}
    rows:
      User:
        role: main
        partition: User#{id:long}
        sort: User#{id:long}
patterns:
  Page.history: table
