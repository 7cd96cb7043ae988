roles:
  shelver: Book.put
