tenants: {count: 200, largest: 25%, tag: org}

types:
  Issue:
    count: 1M
    fields:
      project: {distinct: 10}

operations:
  Issue.create: 20/s
  Issue.ofProject: 400/s

roles:
  member:
    tenant: true
    operations:
      [Issue.get, Issue.getAll, Issue.getByNumber, Issue.ofProject, Issue.perProject, Issue.create,
       Issue.put, Issue.update, Issue.delete, Duplicate.link, Duplicate.from, Duplicate.unlink,
       IssueLabel.from, Label.create, settings, table.transaction]
  support: [Issue.get, ApiKey.getBySecret, ApiKey.withScope, Membership.link]
  table.stream: table.stream
  table.administer: table.administer
