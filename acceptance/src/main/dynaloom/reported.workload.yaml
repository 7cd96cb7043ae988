types:
  Reader:
    samples:
      - {id: 1, name: Ada, email: ada@example.com}
      - {id: 2, name: Ben, email: ben@example.com}
      - {id: 3, name: Cho, email: cho@example.com}
  Book:
    count: 1000
    samples:
      - {isbn: 007, title: "No # 1", author: no, shelf: A}
      - {isbn: 008, title: Emma, author: Austen, shelf: A}
  Note:
    fields:
      text: {size: 4500}
    samples:
      - {chapter: 1, page: -1, text: ""}
  Rule:
    samples:
      - {code: quiet, text: No talking}
  Visit:
    samples:
      - {id: 1, room: Hall, minutes: 20, expires: 2100-01-01T00:00:00Z}
      - {id: 2, room: Hall, minutes: 25, expires: 2100-01-01T00:00:00Z}
      - {id: 4, room: Yard, minutes: 0, expires: 2100-01-01T00:00:00Z}
  Mixture:
    samples:
      - id: 123E4567-E89B-12D3-A456-426614174000
        price: 19.90
        at: 2026-03-01 09:30
        length: PT90M
        labels: [a]
        none: []
        answers: {first: [yes, no]}
        payment: {Card: {last4: 0042, expires: 2030}}
  Loan:
    count: 1000
    samples:
      - {reader: 1, isbn: 007, due: 2026-04-01}
  Pal:
    samples:
      - {one: 2, other: 1, closeness: 5}
  Wish:
    samples:
      - {reader: 2, isbn: 007}
  Branch:
    count: 100
    samples:
      - {id: 1, city: York, phone: "111"}
      - {id: 2, city: Hull, phone: "222"}
      - {id: 3, city: Hull, phone: "333"}
  Donor:
    count: 150
    samples:
      - {id: 1, name: Fay}
      - {id: 2, name: Gus}
      - {id: 3, name: Hal}
  Volume:
    count: 300
    samples:
      - {id: 1, branchId: 1, donorId: 1, price: 10, lost: no, state: new}
      - {id: 2, branchId: 1, donorId: 1, price: 25, lost: no, state: new}
      - {id: 3, branchId: 1, price: 40, lost: yes, state: worn}
  Desk:
    samples:
      - {branchId: 2, number: 1, label: Returns}
  Patron:
    count: 100
    samples:
      - {donorId: 2, branchId: 1}

operations:
  Note.ofChapter: {items: 3}
  Note.getAll: {items: 3, consistent: true}
  Note.upsert: 1/day
  Note.getAndDelete: 1/day
  Book.putIf: 1/day
  Loan.upsert: 1/day
  Pal.getAndDelete: 1/day
  Branch.update: {changes: city}
  Branch.put: {changes: phone}
  Branch.updateInSteps: {changes: city}
  Volume.put: {changes: price}
  Volume.upsert: {changes: state}

# A role for each kind of call, so that no other call's grants can cover for it.
roles:
  Reader.get: Reader.get
  Reader.getAll: Reader.getAll
  Reader.getByEmail: Reader.getByEmail
  Reader.withEdges: Reader.withEdges
  Reader.edgeCounts: Reader.edgeCounts
  Book.byAuthor: Book.byAuthor
  Book.byShelf: Book.byShelf
  Note.all: Note.all
  Rule.history: Rule.history
  Rule.version: Rule.version
  Visit.perRoom: Visit.perRoom
  Wish.to: Wish.to
  Reader.create: Reader.create
  Reader.put: Reader.put
  Reader.update: Reader.update
  Reader.delete: Reader.delete
  Reader.check: Reader.check
  Reader.deleteWithEdges: Reader.deleteWithEdges
  Book.create: Book.create
  Book.put: Book.put
  Book.update: Book.update
  Book.updateInSteps: Book.updateInSteps
  Book.delete: Book.delete
  Note.create: Note.create
  Note.put: Note.put
  Note.update: Note.update
  Note.delete: Note.delete
  Note.check: Note.check
  Rule.create: Rule.create
  Rule.put: Rule.put
  Rule.update: Rule.update
  Rule.delete: Rule.delete
  Rule.drafts: Rule.drafts
  Visit.create: Visit.create
  Loan.link: Loan.link
  Loan.put: Loan.put
  Loan.update: Loan.update
  Loan.unlink: Loan.unlink
  Pal.link: Pal.link
  Pal.put: Pal.put
  Pal.update: Pal.update
  Pal.unlink: Pal.unlink
  Pal.check: Pal.check
  Note.upsert: Note.upsert
  Note.getAndDelete: Note.getAndDelete
  Book.putIf: Book.putIf
  Loan.upsert: Loan.upsert
  Pal.getAndDelete: Pal.getAndDelete
  Wish.link: Wish.link
  Wish.unlink: Wish.unlink
  Visit.busiest: Visit.busiest
  table.predicates: table.predicates
  Branch.largest: Branch.largest
  Branch.create: Branch.create
  Branch.put: Branch.put
  Branch.update: Branch.update
  Branch.updateInSteps: Branch.updateInSteps
  Branch.delete: Branch.delete
  Donor.update: Donor.update
  Donor.deleteWithEdges: Donor.deleteWithEdges
  Volume.create: Volume.create
  Volume.put: Volume.put
  Volume.update: Volume.update
  Volume.upsert: Volume.upsert
  Volume.delete: Volume.delete
  Desk.create: Desk.create
  Desk.update: Desk.update
  Desk.delete: Desk.delete
  table.stream: table.stream
  table.administer: table.administer
  table.transaction: [table.transaction, Reader.update, Note.delete]
