# A fixture of release 0.2.0, with every key that it added. It must keep loading unedited.
tenants: {count: 200, largest: 25%, tag: org}

types:
  Player:
    count: 1M
    size: 600 B
    fields:
      team: {distinct: 10, hottest: 30%}
      skills: {members: 3}
    samples:
      - {league: north, id: 7, team: 1, foot: LEFT, skills: [pace]}
  Team:
    count: 4k
    samples:
      - {league: north, id: 1, points: 3}
  Rival:
    samples: []

operations:
  Player.skilled: 20/s
  Player.putIf: {rate: 1/s, changes: [team]}
  Player.getAndDelete: 2/s
  Team.upsert: {rate: 3/s, changes: [points], adds: [points]}
  Team.update: {rate: 4/s, changes: [points], adds: [points]}
  Team.updateInSteps: {rate: 1/h, changes: [name], adds: [points]}
  table.predicates: 1/min

roles:
  coach:
    tenant: true
    operations: [Player.skilled, Team.get]

deployment:
  billing: PAY_PER_REQUEST
