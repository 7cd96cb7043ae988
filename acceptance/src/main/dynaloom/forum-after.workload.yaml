# The calls whose requests differ once a model has changed.
roles:
  Post.byText: Post.byText
  Member.getByEmail: Member.getByEmail
  Board.edgeCounts: Board.edgeCounts
  Board.get: Board.get
  Board.update: Board.update
  table.administer: table.administer
