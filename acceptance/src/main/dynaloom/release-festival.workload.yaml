# A fixture of release 0.1.0, with every key and form of value. It must keep loading unedited.
types:
  Person:
    count: 1,000
    size: 600 B
    maxSize: 1.5 KB
    fields:
      name: {distinct: 1_000, hottest: 5%, size: 20}
    samples:
      - {id: 010, name: no, email: ada@example.com, skills: [maths], notes: []}
      - {id: 2, name: Ben, email: ben@example.com}
  Group:
    count: "200"
    samples:
      - {code: 007, title: The Owls}
  Order:
    count: 1.5M
    fields:
      customer: {distinct: 1k, hottest: 0.01}
  Reading:
    count: 0.01B
    fields:
      day(at): {distinct: 30}
  Sample:
    samples:
      - code: plain
        bytes: 00ff
        instant: 2030-05-01T09:30:00Z
        currency: GBP
        moments:
          dateTime: 2030-05-01T11:30+02:00
          time: 11:30+02:00
          zoned: 2030-05-01T10:30+01:00[Europe/London]
          duration: PT90M
          period: P1Y2M3D
        payments: [{Card: {last4: 0042}}]
  Fan:
    samples:
      - {person: 10, band: 007}
  Friend: &none
    samples: []
  Follow: *none
  Booking: *none
  Glance: *none
  Meeting: *none
  Gift: *none

operations:
  Person.get: &busy {rate: 20/s, peak: 100}
  Person.getByEmail: 300/min
  Person.getAll: {<<: *busy, items: 10, consistent: yes}
  Person.update: {rate: 1k/h, changes: [points]}
  Order.create: 2k/day
  Order.open: {rate: 1, items: 20, filterKeeps: 90%, matchingItems: 10%, matchingWrites: 0.5}
  Fan.link: 50/week
  orderDetails: 50/month

budget: 5000

roles:
  medic: [Person.get, Person.update]
  shop: Order.create

deployment:
  billing: provisioned
  utilization: 60%
  pointInTimeRecovery: off
  deletionProtection: true
  region: eu-west-1
  account: "111122223333"

prices:
  millionReads: 0.125
  millionWrites: 0.625
  readCapacityHour: 0.00013
  writeCapacityHour: 0.00065
  gigabyteMonth: 0.25
