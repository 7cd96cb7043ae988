# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-billing
separator: '#'
shardHash: crc32
keys: {partition: pk, sort: sk}
typeAttribute: kind
indexes:
  ByDue: {partition: duePk, sort: dueSk}
types:
  Reminder:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
      recipient: {type: string}
      sent: {type: local_date}
    rows:
      Reminder:
        role: main
        partition: Reminder#{id:long}
        sort: Reminder#{id:long}
        indexes:
          ByDue:
            partition: Reminder#byRecipient#{recipient:text}
            sort: Reminder#{sent:date:sorted}#{id:long}
  bill:
    revision: 1
    id: [account, number]
    attributes:
      account: {type: string in keys}
      clerk: {type: string in keys}
      due: {type: local_date}
      number: {type: int in keys}
      total: {type: big_decimal as string}
    rows:
      bill:
        role: main
        partition: ACCOUNT#{account:text:raw}
        sort: BILL#{number:int:raw:000000}
        handMade: true
        indexes:
          ByDue:
            partition: CLERK#{clerk:text:raw}
            sort: '{due:date:raw:yyyyMMdd}'
            handMade: true
patterns:
  Reminder.byRecipient: ByDue
  bill.byClerk: ByDue
  bill.ofAccount: table
