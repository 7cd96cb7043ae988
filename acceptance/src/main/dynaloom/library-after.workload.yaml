# The calls that wait for a reference or a total that was added to stored rows.
roles:
  Shelf.get: Shelf.get
  Shelf.delete: Shelf.delete
  Book.update: Book.update
