# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: measurements
separator: '#'
shardHash: crc32
keys: {partition: sensor, sort: at, binary: [sensor]}
enhancedClient: true
indexes:
  byDay: {partition: site, sort: day}
  byDue: {partition: site, sort: due, numeric: [due]}
  byLevel: {partition: site, sort: level, numeric: [level]}
  byLocal: {partition: site, sort: local}
  byLength: {partition: site, sort: length, numeric: [length]}
types:
  Measurement:
    revision: 1
    id: [sensor, at]
    attributes:
      at: {type: instant}
      day: {type: local_date, optional: true}
      due: {type: big_decimal, optional: true}
      length: {type: big_decimal, optional: true}
      level: {type: double, optional: true}
      local: {type: local_date_time, optional: true}
      sensor: {type: bytes}
      site: {type: string, optional: true}
      valid: {type: boolean, optional: true}
    rows:
      Measurement:
        role: main
        partition: '{sensor:binary:raw}'
        sort: '{at:instant:raw}'
        handMade: true
        indexes:
          byDay:
            partition: '{site:text:raw}'
            sort: '{day:date:raw}'
            handMade: true
          byDue:
            partition: '{site:text:raw}'
            sort: '{due:decimal:raw}'
            handMade: true
          byLevel:
            partition: '{site:text:raw}'
            sort: '{level:decimal:raw}'
            handMade: true
          byLocal:
            partition: '{site:text:raw}'
            sort: '{local:date_time:raw}'
            handMade: true
          byLength:
            partition: '{site:text:raw}'
            sort: '{length:decimal:raw}'
            handMade: true
patterns:
  Measurement.byDay: byDay
  Measurement.byDue: byDue
  Measurement.byLength: byLength
  Measurement.byLevel: byLevel
  Measurement.byLocal: byLocal
  Measurement.checked: table
  Measurement.ofSensor: table
