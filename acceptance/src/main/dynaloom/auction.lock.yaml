# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: auction
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  ByRoom: {partition: shownIn}
types:
  Bid:
    revision: 1
    id: [buyer, lot]
    edge:
      nodes: [Buyer, Lot]
      enforced: true
    attributes:
      amount: {type: long}
      buyer: {type: long}
      lot: {type: long}
    rows:
      Bid:
        role: main
        partition: Buyer#{buyer:long}
        sort: Pred#Bid#Lot#{lot:long}
      Bid.mirror:
        role: mirror
        partition: Lot#{lot:long}
        sort: Pred#Bid#Buyer#{buyer:long}
    aggregates:
      Bid.aggregate.top:
        partition: _aggregate#Bid#top#{lot:long}
        sort: _aggregate
        extremes: [amount]
  Buyer:
    revision: 1
    id: [id]
    attributes:
      id: {type: long}
    rows:
      Buyer:
        role: main
        partition: Buyer#{id:long}
        sort: Buyer#{id:long}
  Interest:
    revision: 1
    id: [lot, buyer]
    edge:
      nodes: [Lot, Buyer]
      enforced: true
      copies:
        code: {end: from, source: code}
        room: {end: from, source: room}
        text: {end: from, source: text}
        title: {end: from, source: title}
    attributes:
      buyer: {type: long}
      code: {type: string, optional: true}
      label: {type: string}
      lot: {type: long}
      note: {type: string}
      room: {type: string}
      text: {type: string}
      title: {type: string}
    rows:
      Interest:
        role: main
        partition: Lot#{lot:long}
        sort: Pred#Wants#Buyer#{buyer:long}
        indexes:
          GSI1:
            partition: Interest#byTitle#{buyer:long}
            sort: Interest#{label:text:sorted}#{title:text:sorted}#{lot:long}
      Interest.mirror:
        role: mirror
        partition: Buyer#{buyer:long}
        sort: Pred#Wants#Lot#{lot:long}
    aggregates:
      Interest.aggregate.perRoom:
        partition: _aggregate#Interest#perRoom#{room:text}
        sort: _aggregate
  Lot:
    revision: 1
    id: [id]
    attributes:
      code: {type: string, optional: true}
      id: {type: long}
      room: {type: string}
      text: {type: string}
      title: {type: string}
    rows:
      Lot:
        role: main
        partition: Lot#{id:long}
        sort: Lot#{id:long}
  Offer:
    revision: 1
    id: [lot, buyer]
    edge:
      nodes: [Lot, Buyer]
      enforced: true
      copies:
        shownIn: {end: from, source: room}
    attributes:
      buyer: {type: long}
      lot: {type: long}
      shownIn: {type: string}
    rows:
      Offer:
        role: main
        partition: OFFERS#{lot:long:raw}
        sort: BY#{buyer:long:raw}
        handMade: true
        indexes:
          ByRoom:
            partition: '{shownIn:text:raw}'
            handMade: true
  Viewing:
    revision: 1
    id: [buyer, lot]
    edge:
      nodes: [Buyer, Lot]
      enforced: true
      copies:
        title: {end: to, source: title}
    attributes:
      buyer: {type: long}
      lot: {type: long}
      title: {type: string}
    rows:
      Viewing:
        role: main
        partition: Buyer#{buyer:long}
        sort: Pred#Saw#Lot#{lot:long}
        indexes:
          GSI1:
            partition: Viewing#to#{lot:long}
            sort: Viewing#{buyer:long}
patterns:
  Bid.from: table
  Bid.to: table
  Buyer.withEdges: table
  Interest.byTitle: GSI1
  Interest.from: table
  Interest.to: table
  Lot.withEdges: table
  Offer.from: table
  Offer.inRoom: ByRoom
  Viewing.from: table
  Viewing.to: GSI1
