# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: release-till
separator: '-'
shardHash: crc32
keys: {partition: pk, sort: sk}
typeAttribute: kind
ttlAttribute: expiry
indexes:
  ByDue: {partition: duePk, sort: dueSk}
  ByDesk: {partition: [site, desk], sort: items, numeric: [items], projects: [total]}
  ByItems: {local: true, partition: pk, sort: items, numeric: [items], projects: []}
types:
  Reminder:
    revision: 1
    id: [id]
    ttl: expiry
    attributes:
      expiry: {type: epoch_seconds}
      id: {type: long}
      priority: {type: int}
      recipient: {type: string}
      sent: {type: local_date}
    rows:
      Reminder:
        role: main
        partition: Reminder-{id:long}
        sort: Reminder-{id:long}
        indexes:
          ByDue:
            partition: Reminder-byRecipient-{recipient:text}
            sort: Reminder-{priority:int:sorted}-{sent:date:sorted}-{id:long}
  bill:
    revision: 1
    id: [account, number]
    attributes:
      account: {type: string in keys}
      clerk: {type: string}
      desk: {type: string}
      due: {type: local_date}
      items: {type: int}
      number: {type: int in keys}
      site: {type: string}
      total: {type: big_decimal}
    rows:
      bill:
        role: main
        partition: ACCOUNT#{account:text:raw}
        sort: BILL#{number:int:raw:000000}
        handMade: true
        indexes:
          ByDue:
            partition: CLERK#\{{clerk:text:raw}\}
            sort: '{due:date:raw:yyyyMMdd}'
            handMade: true
          ByDesk:
            partition: ['{site:text:raw}', '{desk:text:raw}']
            sort: '{items:int:raw}'
            handMade: true
          ByItems:
            partition: ACCOUNT#{account:text:raw}
            sort: '{items:int:raw}'
            handMade: true
patterns:
  Reminder.byRecipient: ByDue
  bill.byClerk: ByDue
  workOf: ByDue
