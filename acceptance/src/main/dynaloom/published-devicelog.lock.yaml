# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: published-devicelog
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Log:
    revision: 1
    id: [device, state, at]
    attributes:
      at: {type: instant}
      device: {type: long}
      operator: {type: string}
      state: {type: string}
      supervisor: {type: string, optional: true}
    rows:
      Log:
        role: main
        partition: Log#{device:long}#{state:text}
        sort: Log#{at:instant:sorted}#
        indexes:
          GSI1:
            partition: Log#byOperator#{operator:text}
            sort: Log#{at:instant:sorted}#{device:long}#{state:text}
          GSI2:
            partition: Log#escalatedTo#{supervisor:text}
            sort: Log#{state:text:sorted}#{day(at):instant:sorted}#{device:long}#{at:instant}
patterns:
  Log.byOperator: GSI1
  Log.escalatedTo: GSI2
  Log.ofDevice: table
