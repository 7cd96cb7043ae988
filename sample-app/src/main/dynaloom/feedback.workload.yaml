roles:
  submit: [Rating.create]
  clerk: [Rating.get, Rating.byStaff]
  manager: [Rating.get, Rating.byStaff, Rating.delete]
