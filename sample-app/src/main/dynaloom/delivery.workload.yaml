# The counts and rates are made up, to show the report.
types:
  Customer:
    count: 1M
    samples:
      - {email: ada@example.com, name: Ada}
      - {email: ben@example.com, name: Ben}
  Vendor:
    count: 5_000
    samples:
      - {id: 1, name: Noodle Bar}
      - {id: 2, name: Corner Bakery}
  Driver:
    count: 8_000
    samples:
      - {email: ben@example.com, name: Ben}
      - {email: cho@example.com, name: Cho}
  Order:
    count: 30M
    size: 600 B
    fields:
      customerEmail: {distinct: 1M}
    samples:
      - {orderId: 101, customerEmail: ada@example.com, placedAt: 2026-03-01T12:05:00Z, status: DELIVERED}
      - {orderId: 102, customerEmail: ada@example.com, placedAt: 2026-03-02T18:40:00Z, status: ON_ITS_WAY}
  OrderItem:
    count: 90M
    fields:
      vendorId: {hottest: 4%}
    samples:
      - {orderId: 101, line: 1, vendorId: 1, product: Ramen, placedAt: 2026-03-01T12:05:00Z, status: DELIVERED}
      - {orderId: 101, line: 2, vendorId: 2, product: Apple pie, placedAt: 2026-03-01T12:05:00Z, status: DELIVERED}
      - {orderId: 102, line: 1, vendorId: 1, product: Gyoza, placedAt: 2026-03-02T18:40:00Z, status: ON_ITS_WAY}
  Trip:
    count: 30M
    fields:
      driverEmail: {distinct: 8_000}
    samples:
      - {orderId: 101, driverEmail: cho@example.com, dueAt: 2026-03-01T12:45:00Z, address: 4 Elm Street}
      - {orderId: 102, driverEmail: cho@example.com, dueAt: 2026-03-02T19:20:00Z, address: 4 Elm Street}
  Position:
    count: 24_000
    fields:
      sector: {distinct: 400, hottest: 15%}
      minutesAhead: {distinct: 3}
    samples:
      - {driverEmail: ben@example.com, minutesAhead: 0, sector: North}
      - {driverEmail: cho@example.com, minutesAhead: 0, sector: North}
      - {driverEmail: cho@example.com, minutesAhead: 5, sector: Harbour}
      - {driverEmail: cho@example.com, minutesAhead: 10, sector: Harbour}

operations:
  Customer.get: {rate: 50/s, peak: 400/s}
  Order.byCustomer: {rate: 30/s, peak: 200/s, items: 10}
  orderDetails: {rate: 200/s, peak: 1500/s}
  OrderItem.byVendor: {rate: 80/s, peak: 600/s}
  Trip.byDriver: {rate: 20/s, peak: 150/s}
  Position.inSector: {rate: 40/s, peak: 600/s, items: 100}
  Order.create: {rate: 2/s, peak: 30/s}
  Order.update: {rate: 6/s, peak: 90/s, changes: status}
  OrderItem.create: {rate: 6/s, peak: 90/s}
  OrderItem.update: {rate: 12/s, peak: 180/s, changes: status}
  Trip.create: {rate: 2/s, peak: 30/s}
  Position.put: {rate: 100/s, peak: 1200/s}

deployment:
  billing: provisioned

budget: 500
