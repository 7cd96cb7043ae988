# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: DeviceStateLog
separator: '#'
shardHash: crc32
keys: {partition: DeviceID, sort: State#Date}
indexes:
  GSI1: {partition: Operator, sort: Date}
  GSI2: {partition: EscalatedTo, sort: State#Date}
types:
  Log:
    revision: 1
    id: [device, State, Date]
    attributes:
      Date: {type: string}
      EscalatedTo: {type: string, optional: true}
      Operator: {type: string}
      State: {type: enum, constants: [NORMAL, WARNING1, WARNING2, WARNING3, WARNING4]}
      device: {type: long in keys}
    rows:
      Log:
        role: main
        partition: d#{device:long:raw}
        sort: '{State:text:raw}#{Date:text:raw}'
        handMade: true
        indexes:
          GSI1:
            partition: '{Operator:text:raw}'
            sort: '{Date:text:raw}'
            handMade: true
          GSI2:
            partition: '{EscalatedTo:text:raw}'
            sort: '{State:text:raw}#{Date:text:raw}'
            handMade: true
patterns:
  Log.byOperator: GSI1
  Log.escalatedTo: GSI2
  Log.ofDevice: table
