# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-plant
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
indexes:
  Log: {partition: logPk, sort: logSk}
  Thin: {partition: thinPk, sort: ticket, projects: []}
types:
  Duty:
    revision: 1
    id: [id]
    attributes:
      at: {type: instant in keys}
      id: {type: long}
    rows:
      Duty:
        role: main
        partition: DUTY#{id:long:raw}
        sort: DUTY
        handMade: true
        indexes:
          Log:
            partition: ON#{at:instant:raw:EEE}
            sort: '{at:instant:raw:yyyy-MM}'
            handMade: true
  Fault:
    revision: 1
    id: [id]
    attributes:
      at: {type: instant}
      id: {type: long}
      line: {type: string}
    rows:
      Fault:
        role: main
        partition: FAULT#{id:long:raw}
        sort: FAULT
        handMade: true
        indexes:
          Log:
            partition: LINE#{line:text:raw}
            sort: '{at:instant:raw:yyyy-MM-dd''T''HH:mm:ss}'
            handMade: true
  Machine:
    revision: 1
    id: [id]
    attributes:
      hall: {type: string}
      id: {type: long}
      ticket: {type: int in keys}
    rows:
      Machine:
        role: main
        partition: MACHINE#{id:long:raw}
        sort: MACHINE#{id:long:raw}
        handMade: true
        indexes:
          Thin:
            partition: HALL#{hall:text:raw}
            sort: T{ticket:int:raw:000}
            handMade: true
  Sample:
    revision: 1
    id: [sensor, at]
    attributes:
      at: {type: instant in keys}
      level: {type: int}
      sensor: {type: string in keys}
    rows:
      Sample:
        role: main
        partition: SENSOR#{sensor:text:raw}#{day(at):instant:raw:yyyy-MM-dd}
        sort: '{at:instant:raw:HH:mm:ss}'
        handMade: true
  Shift:
    revision: 1
    id: [day]
    attributes:
      crew: {type: string in keys}
      day: {type: local_date}
      end: {type: instant in keys}
    rows:
      Shift:
        role: main
        partition: SHIFT#{day:date:raw:yyyyMMdd}
        sort: SHIFT
        handMade: true
        indexes:
          Log:
            partition: WEEK#{day:date:raw:YYYY-ww}#{crew:text:raw}
            sort: '{end:instant:raw:yyyy-MM-dd HH:mm}'
            handMade: true
          Thin:
            partition: ENDS#{month(end):instant:raw:yyyy-MM}
            sort: '{crew:text:raw}'
            handMade: true
patterns:
  Fault.onLine: Log
  Machine.all: table
  Machine.inHall: Thin
  Sample.onDay: table
  Shift.ending: Thin
