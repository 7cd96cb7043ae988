# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: takings
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
types:
  Sale:
    revision: 1
    id: [id]
    attributes:
      at: {type: instant}
      id: {type: long}
      price: {type: big_decimal}
      shop: {type: string}
      till: {type: int}
    rows:
      Sale:
        role: main
        partition: Sale#{id:long}
        sort: Sale#{id:long}
        indexes:
          GSI1:
            partition: Sale#ofShop#{shop:text}
            sort: Sale#{at:instant:sorted}#{id:long}
    aggregates:
      Sale.aggregate.hourly:
        partition: _aggregate#Sale#hourly#{till:int}#{hour(at):instant}#{ignoreCase(shop):text}
        sort: _aggregate
        indexes:
          GSI1:
            partition: _aggregate#Sale#hourly#{ignoreCase(shop):text}#{week(at):instant}
            sort: _aggregate#{hour(at):instant:sorted}#
      Sale.aggregate.monthly:
        partition: _aggregate#Sale#monthly#{shop:text}#{month(at):instant}
        sort: _aggregate
        summed: [price]
        indexes:
          GSI1:
            partition: _aggregate#Sale#monthly#{month(at):instant}#{shard(2):shop:text,at:instant}
            sort: _aggregate#{desc(_sum.price):decimal:sorted}#
          GSI2:
            partition: _aggregate#Sale#monthly#{year(at):instant}
            sort: _aggregate#{_count:long:sorted}#{shop:text:sorted}#
patterns:
  Sale.best: GSI1
  Sale.hours: GSI1
  Sale.ofShop: GSI1
  Sale.quietest: GSI2
