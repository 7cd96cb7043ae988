# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-depot
separator: '#'
shardHash: crc32
keys: {partition: pk, sort: sk}
typeAttribute: kind
indexes:
  Rota: {partition: rotaPk, sort: rotaSk}
  ByBay: {partition: bayPk, sort: ref}
  ByVan: {partition: vanPk, sort: ref}
  ByKind: {partition: kind, sort: due}
types:
  Delivery:
    revision: 1
    id: [driver, parcel]
    edge:
      nodes: [Driver, Parcel]
      enforced: true
    attributes:
      driver: {type: string}
      parcel: {type: string}
      slot: {type: string}
    rows:
      Delivery:
        role: main
        partition: DRIVER#{driver:text:raw}
        sort: DELIVERY#{parcel:text:raw}
        handMade: true
        indexes:
          Rota:
            partition: DELIVERIES
            sort: '{slot:text:raw}#{parcel:text:raw}'
            handMade: true
  Driver:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: string}
      name: {type: string}
      shift: {type: string in keys}
      version: {type: long, default: '1'}
    rows:
      Driver:
        role: main
        partition: DRIVER#{id:text:raw}
        sort: DRIVER
        handMade: true
        indexes:
          Rota:
            partition: DRIVERS
            sort: '{shift:text:raw}#{name:text:raw}'
            handMade: true
  Parcel:
    revision: 1
    id: [id]
    attributes:
      bay: {type: string}
      due: {type: local_date, optional: true}
      fee: {type: big_decimal, optional: true}
      id: {type: string}
      scans: {type: list, optional: true}
      scans[]: {type: string}
      van: {type: string, optional: true}
    rows:
      Parcel:
        role: main
        partition: PARCEL#{id:text:raw}
        sort: PARCEL
        handMade: true
        indexes:
          ByBay:
            partition: BAY#{bay:text:raw}
            sort: P#{id:text:raw}
            handMade: true
          ByVan:
            partition: VAN#{van:text:raw}
            sort: P#{id:text:raw}
            handMade: true
          ByKind:
            partition: Parcel
            sort: '{due:date:raw}'
            handMade: true
  Route:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: string in keys}
      miles: {type: int}
      shift: {type: string in keys}
      town: {type: string}
      version: {type: long}
    rows:
      Route:
        role: main
        partition: ROUTE#{id:text:raw}
        sort: ROUTE
        handMade: true
        indexes:
          Rota:
            partition: ROUTES
            sort: '{shift:text:raw}#{id:text:raw}'
            handMade: true
      Route.history:
        role: history
        partition: _history#Route#{id:text}
        sort: v#{version:long:sorted}#
      Route.lookup.inTown:
        role: lookup
        partition: _lookup#Route#inTown#{town:text}
        sort: Route#{id:text}
        since: 1
      Route.lookup.ofLength:
        role: lookup
        partition: _lookup#Route#ofLength#{miles:int}
        sort: Route#{id:text}
        since: 1
        only: [shift]
  Van:
    revision: 1
    id: [id]
    attributes:
      id: {type: string}
      reg_no: {type: string}
    rows:
      Van:
        role: main
        partition: VAN#{id:text:raw}
        sort: VAN
        handMade: true
      Van.unique.reg_no:
        role: guard
        partition: _unique#Van#reg_no#{reg_no:text}
        sort: _unique
        since: 1
patterns:
  Delivery.from: table
  Parcel.inBay: ByBay
  Route.history: table
  Route.inTown: table
  Route.ofLength: table
