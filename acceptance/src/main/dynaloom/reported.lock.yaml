# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: reported
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
ttlAttribute: _ttl
stream: true
predicates: [Pal, Wish]
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Book:
    revision: 1
    id: [isbn]
    attributes:
      author: {type: string}
      isbn: {type: string}
      shelf: {type: string}
      title: {type: string}
    rows:
      Book:
        role: main
        partition: Book#{isbn:text}
        sort: Book#{isbn:text}
        indexes:
          GSI1:
            partition: Book#byAuthor#{author:text}
            sort: Book#{title:text:sorted}#{isbn:text}
      Book.lookup.byShelf:
        role: lookup
        partition: _lookup#Book#byShelf#{shelf:text}
        sort: Book#{isbn:text}
  Loan:
    revision: 1
    id: [reader, isbn]
    edge:
      nodes: [Reader, Book]
      enforced: true
      copies:
        title: {end: to, source: title}
    attributes:
      due: {type: local_date}
      isbn: {type: string}
      reader: {type: long}
      title: {type: string}
    rows:
      Loan:
        role: main
        partition: Reader#{reader:long}
        sort: Book#{isbn:text}
      Loan.mirror:
        role: mirror
        partition: Book#{isbn:text}
        sort: Reader#{reader:long}
  Mixture:
    revision: 1
    id: [id]
    attributes:
      absent: {type: string, optional: true}
      answers: {type: map}
      answers{key}: {type: string}
      answers{value}: {type: list}
      answers{value}[]: {type: boolean}
      at: {type: local_date_time}
      id: {type: uuid}
      labels: {type: set}
      labels[]: {type: string}
      length: {type: duration}
      none: {type: set}
      none[]: {type: int}
      payment: {type: sealed, constants: [Card]}
      payment<Card>.expires: {type: year}
      payment<Card>.last4: {type: string}
      price: {type: big_decimal}
    rows:
      Mixture:
        role: main
        partition: Mixture#{id:uuid}
        sort: Mixture#{id:uuid}
  Note:
    revision: 1
    id: [chapter, page]
    attributes:
      chapter: {type: long}
      page: {type: int}
      text: {type: string, default: ''}
    rows:
      Note:
        role: main
        partition: Note#{chapter:long}
        sort: Note#{page:int:sorted}#
  Pal:
    revision: 1
    id: [one, other]
    edge:
      nodes: [Reader, Reader]
      symmetric: true
      enforced: true
    attributes:
      closeness: {type: int}
      one: {type: long}
      other: {type: long}
    rows:
      Pal:
        role: main
        partition: Reader#{one:long}
        sort: Pred#Pal#Reader#{other:long}
  Reader:
    revision: 1
    id: [id]
    attributes:
      email: {type: string}
      id: {type: long}
      name: {type: string}
    rows:
      Reader:
        role: main
        partition: Reader#{id:long}
        sort: Reader#{id:long}
      Reader.unique.email:
        role: guard
        partition: _unique#Reader#email#{email:text}
        sort: _unique
  Rule:
    revision: 1
    id: [code]
    version: version
    attributes:
      code: {type: string}
      text: {type: string}
      version: {type: long}
    rows:
      Rule:
        role: main
        partition: Rule#{code:text}
        sort: Rule#{code:text}
      Rule.history:
        role: history
        partition: _history#Rule#{code:text}
        sort: v#{version:long:sorted}#
  Visit:
    revision: 1
    id: [id]
    ttl: _ttl
    attributes:
      _ttl: {type: epoch_seconds}
      id: {type: long}
      minutes: {type: int}
      room: {type: string}
    rows:
      Visit:
        role: main
        partition: Visit#{id:long}
        sort: Visit#{id:long}
    aggregates:
      Visit.aggregate.perRoom:
        partition: _aggregate#Visit#perRoom#{room:text}
        sort: _aggregate
        summed: [minutes]
  Wish:
    revision: 1
    id: [reader, isbn]
    edge:
      nodes: [Reader, Book]
    attributes:
      isbn: {type: string}
      reader: {type: long}
    rows:
      Wish:
        role: main
        partition: Reader#{reader:long}
        sort: Pred#Wish#Book#{isbn:text}
        indexes:
          GSI1:
            partition: Book#{isbn:text}
            sort: Pred#Wish#Reader#{reader:long}
patterns:
  Book.byAuthor: GSI1
  Book.byShelf: table
  Book.withEdges: table
  Loan.from: table
  Loan.to: table
  Note.all: table
  Note.ofChapter: table
  Pal.from: table
  Reader.withEdges: table
  Rule.history: table
  Wish.from: table
  Wish.to: GSI1
