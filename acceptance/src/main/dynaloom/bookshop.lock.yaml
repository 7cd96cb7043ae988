# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: bookshop
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK, projects: [_type, id, one, other]}
  GSI3: {partition: GSI3PK, sort: GSI3SK, projects: [_type, id]}
types:
  Book:
    revision: 1
    id: [id]
    version: version
    parents:
      shelf:
        node: Shelf
        attributes: [shelf]
        copies:
          label: {source: label}
        totals:
          books: {}
    attributes:
      addedAt: {type: instant}
      id: {type: long}
      label: {type: string, optional: true}
      readers: {type: set}
      readers[]: {type: string}
      shelf: {type: long}
      tags: {type: set}
      tags[]: {type: string}
      version: {type: long}
    rows:
      Book:
        role: main
        partition: Book#{id:long}
        sort: Book#{id:long}
        indexes:
          GSI2:
            partition: Book#byShelf#{shelf:long}
            sort: Book#{id:long}
      Book.history:
        role: history
        partition: _history#Book#{id:long}
        sort: v#{version:long:sorted}#
      Book.lookup.readBy:
        role: lookup
        partition: _lookup#Book#readBy#{each(readers):text}
        sort: Book#{id:long}
        only: [id]
      Book.lookup.tagged:
        role: lookup
        partition: _lookup#Book#tagged#{each(tags):text}
        sort: Book#{id:long}
        only: [id]
  Club:
    revision: 1
    id: [id]
    attributes:
      fee: {type: long}
      id: {type: long}
      income: {type: long, default: '0'}
      reads: {type: set}
      reads[]: {type: string}
      writes: {type: set}
      writes[]: {type: string}
    rows:
      Club:
        role: main
        partition: Club#{id:long}
        sort: Club#{id:long}
      Club.lookup.reading:
        role: lookup
        partition: _lookup#Club#reading#{each(reads):text}
        sort: Club#{id:long}
        only: [id]
  Genre:
    revision: 1
    id: [id]
    version: version
    parents:
      within:
        node: Genre
        attributes: [within]
        copies:
          heading: {source: name}
    attributes:
      heading: {type: string}
      id: {type: long}
      name: {type: string}
      version: {type: long}
      within: {type: long}
    rows:
      Genre:
        role: main
        partition: Genre#{id:long}
        sort: Genre#{id:long}
        indexes:
          GSI2:
            partition: Genre#byWithin#{within:long}
            sort: Genre#{id:long}
      Genre.history:
        role: history
        partition: _history#Genre#{id:long}
        sort: v#{version:long:sorted}#
  Imprint:
    revision: 1
    id: [owner, owned]
    edge:
      nodes: [Press, Press]
      enforced: true
    attributes:
      owned: {type: long}
      owner: {type: long}
    rows:
      Imprint:
        role: main
        partition: Press#{owner:long}
        sort: Pred#Owns#Press#{owned:long}
        indexes:
          GSI1:
            partition: Press#{owned:long}
            sort: Pred#Owns#Press#{owner:long}
  Markdown:
    revision: 1
    id: [one, other]
    edge:
      nodes: [Price, Price]
      symmetric: true
      enforced: true
    attributes:
      one: {type: big_decimal}
      other: {type: big_decimal}
    rows:
      Markdown:
        role: main
        partition: Price#{one:decimal}
        sort: Pred#MarkedDown#Price#{other:decimal}
  Member:
    revision: 1
    id: [id]
    parents:
      club:
        node: Club
        attributes: [club]
        copies:
          fee: {source: fee}
          reads: {source: reads}
          writes: {source: writes}
        totals:
          income: {sum: fee}
    attributes:
      club: {type: long}
      fee: {type: long}
      id: {type: long}
      likes: {type: set}
      likes[]: {type: string}
      reads: {type: set}
      reads[]: {type: string}
      writes: {type: set}
      writes[]: {type: string}
    rows:
      Member:
        role: main
        partition: Member#{id:long}
        sort: Member#{id:long}
        indexes:
          GSI2:
            partition: Member#byClub#{club:long}
            sort: Member#{id:long}
      Member.lookup.liking:
        role: lookup
        partition: _lookup#Member#liking#{each(likes):text}
        sort: Member#{id:long}
        only: [id]
      Member.lookup.reading:
        role: lookup
        partition: _lookup#Member#reading#{each(reads):text}
        sort: Member#{id:long}
        only: [id]
      Member.lookup.writing:
        role: lookup
        partition: _lookup#Member#writing#{each(writes):text}
        sort: Member#{id:long}
        only: [id]
  Offer:
    revision: 1
    id: [id]
    version: version
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds, optional: true}
      buyer: {type: string}
      id: {type: long}
      version: {type: long}
    rows:
      Offer:
        role: main
        partition: Offer#{id:long}
        sort: Offer#{id:long}
      Offer.history:
        role: history
        partition: _history#Offer#{id:long}
        sort: v#{version:long:sorted}#
  Pairing:
    revision: 1
    id: [one, other]
    edge:
      nodes: [Book, Book]
      symmetric: true
      enforced: true
    parents:
      shelf:
        node: Shelf
        attributes: [shelf]
        copies:
          label: {source: label}
    attributes:
      label: {type: string}
      one: {type: long}
      other: {type: long}
      shelf: {type: long}
    rows:
      Pairing:
        role: main
        partition: Book#{one:long}
        sort: Pred#Paired#Book#{other:long}
        indexes:
          GSI1:
            partition: Pairing#under#{label:text}
            sort: Pairing#{one:long}#{other:long}
          GSI2:
            partition: Pairing#byShelf#{shelf:long}
            sort: Pairing#{one:long}#{other:long}
  Parcel:
    revision: 1
    id: [id]
    parents:
      press:
        node: Press
        attributes: [press]
        copies:
          topics: {source: topics}
    attributes:
      code: {type: string}
      id: {type: long}
      press: {type: long}
      topics: {type: set, optional: true}
      topics[]: {type: string}
    rows:
      Parcel:
        role: main
        partition: Parcel#{id:long}
        sort: Parcel#{id:long}
        indexes:
          GSI2:
            partition: Parcel#byPress#{press:long}
            sort: Parcel#{id:long}
      Parcel.unique.code:
        role: guard
        partition: _unique#Parcel#code#{code:text}
        sort: _unique
  Press:
    revision: 1
    id: [id]
    attributes:
      id: {type: long as string}
      staff: {type: short}
      topics: {type: set}
      topics[]: {type: string}
    rows:
      Press:
        role: main
        partition: Press#{id:long}
        sort: Press#{id:long}
  Price:
    revision: 1
    id: [amount]
    attributes:
      amount: {type: big_decimal}
    rows:
      Price:
        role: main
        partition: Price#{amount:decimal}
        sort: Price#{amount:decimal}
  Shelf:
    revision: 1
    id: [id]
    version: version
    attributes:
      books: {type: long, default: '0'}
      id: {type: long}
      label: {type: string}
      version: {type: long}
    rows:
      Shelf:
        role: main
        partition: Shelf#{id:long}
        sort: Shelf#{id:long}
      Shelf.history:
        role: history
        partition: _history#Shelf#{id:long}
        sort: v#{version:long:sorted}#
  Slip:
    revision: 1
    id: [firm, id]
    tenant: firm
    attributes:
      firm: {type: string}
      id: {type: long}
      writtenAt: {type: long, default: '0'}
    rows:
      Slip:
        role: main
        partition: _tenant#{firm:text}#Slip#{id:long}
        sort: Slip#{id:long}
  Transfer:
    revision: 1
    id: [id]
    parents:
      source:
        node: Shelf
        attributes: [source]
        copies:
          sourceLabel: {source: label}
      target:
        node: Shelf
        attributes: [target]
        copies:
          targetLabel: {source: label}
    attributes:
      id: {type: long}
      source: {type: long}
      sourceLabel: {type: string}
      target: {type: long}
      targetLabel: {type: string}
    rows:
      Transfer:
        role: main
        partition: Transfer#{id:long}
        sort: Transfer#{id:long}
        indexes:
          GSI2:
            partition: Transfer#bySource#{source:long}
            sort: Transfer#{id:long}
          GSI3:
            partition: Transfer#byTarget#{target:long}
            sort: Transfer#{id:long}
  Visit:
    revision: 1
    id: [member, shelf]
    edge:
      nodes: [Member, Shelf]
      enforced: true
      copies:
        likes: {end: from, source: likes}
    attributes:
      likes: {type: set}
      likes[]: {type: string}
      member: {type: long}
      shelf: {type: long}
      times: {type: long}
    rows:
      Visit:
        role: main
        partition: Member#{member:long}
        sort: Pred#Visited#Shelf#{shelf:long}
        indexes:
          GSI1:
            partition: Shelf#{shelf:long}
            sort: Pred#Visited#Member#{member:long}
patterns:
  Book.byShelf: GSI2
  Book.history: table
  Book.readBy: table
  Book.tagged: table
  Book.withEdges: table
  Club.reading: table
  Genre.byWithin: GSI2
  Genre.history: table
  Imprint.from: table
  Imprint.to: GSI1
  Markdown.from: table
  Member.byClub: GSI2
  Member.liking: table
  Member.reading: table
  Member.withEdges: table
  Member.writing: table
  Offer.history: table
  Pairing.byShelf: GSI2
  Pairing.from: table
  Pairing.under: GSI1
  Parcel.byPress: GSI2
  Press.withEdges: table
  Price.withEdges: table
  Shelf.history: table
  Transfer.bySource: GSI2
  Transfer.byTarget: GSI3
  Visit.from: table
  Visit.to: GSI1
