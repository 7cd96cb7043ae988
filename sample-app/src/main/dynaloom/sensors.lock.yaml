# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: sensors
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Reading:
    revision: 1
    id: [sensorId, at]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      at: {type: instant}
      sensorId: {type: string}
      value: {type: double}
    rows:
      Reading:
        role: main
        partition: Reading#{sensorId:text}#{day(at):instant}
        sort: Reading#{at:instant:sorted}#
    aggregates:
      Reading.aggregate.hourly:
        partition: _aggregate#Reading#hourly#{sensorId:text}#{hour(at):instant}
        sort: _aggregate
        summed: [value]
        extremes: [value]
        indexes:
          GSI1:
            partition: _aggregate#Reading#hourly#{sensorId:text}#{day(at):instant}
            sort: _aggregate#{hour(at):instant:sorted}#
patterns:
  Reading.hoursOfDay: GSI1
  Reading.onDay: table
