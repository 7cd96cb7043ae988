# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: sharing-existing
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: expires
stream: true
indexes:
  ByOwner: {partition: owner, sort: title}
types:
  Book:
    revision: 1
    id: [isbn]
    attributes:
      isbn: {type: string}
      owner: {type: string}
      title: {type: string}
    rows:
      Book:
        role: main
        partition: BOOK#{isbn:text:raw}
        sort: BOOK
        handMade: true
        indexes:
          ByOwner:
            partition: '{owner:text:raw}'
            sort: '{title:text:raw}'
            handMade: true
  Login:
    revision: 1
    id: [token]
    ttl: expires
    attributes:
      device: {type: string}
      expires: {type: epoch_seconds, optional: true}
      hits: {type: int}
      token: {type: string}
    rows:
      Login:
        role: main
        partition: LOGIN#{token:text:raw}
        sort: LOGIN
        handMade: true
      Login.unique.device:
        role: guard
        partition: _unique#Login#device#{device:text}
        sort: _unique
        since: 1
    aggregates:
      Login.aggregate.perDevice:
        partition: _aggregate#Login#perDevice#{device:text}
        sort: _aggregate
        since: 1
  Memo:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      title: {type: string}
      version: {type: long}
    rows:
      Memo:
        role: main
        partition: Memo#{id:long}
        sort: Memo#{id:long}
      Memo.history:
        role: history
        partition: _history#Memo#{id:long}
        sort: v#{version:long:sorted}#
  Sale:
    revision: 1
    id: [id]
    attributes:
      amount: {type: long}
      id: {type: long}
      shop: {type: string}
      till: {type: string}
    rows:
      Sale:
        role: main
        partition: Sale#{id:long}
        sort: Sale#{id:long}
    aggregates:
      Sale.aggregate.perTill:
        partition: _aggregate#Sale#perTill#{shop:text}#{till:text}
        sort: _aggregate
        summed: [amount]
  Voucher:
    revision: 1
    id: [code]
    ttl: expires
    attributes:
      code: {type: string}
      expires: {type: epoch_seconds, optional: true}
      uses: {type: int}
    rows:
      Voucher:
        role: main
        partition: Voucher#{code:text}
        sort: Voucher#{code:text}
patterns:
  Book.ofOwner: ByOwner
  Memo.history: table
