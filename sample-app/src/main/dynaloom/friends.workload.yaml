# The samples are those of the example. The counts and rates are made up, to show the report.
types:
  User:
    count: 2M
    samples:
      - {id: 1, name: Ross}
      - {id: 2, name: Rachel}
      - {id: 3, name: Monica}
  Location:
    count: 50_000
    samples:
      - {id: 1, name: Cafeteria}
  Sibling:
    count: 1M
    samples:
      - {person: 1, sibling: 3, since: 1994-09-24}
  Friendship:
    count: 40M
    fields:
      friend: {hottest: 2%}
    samples:
      - {person: 2, friend: 3, since: 1994-09-24}
  Marriage:
    count: 400_000
    samples:
      - {person: 1, spouse: 2, since: 1999-05-20, metAt: 1}
  Meeting:
    count: 10M
    fields:
      place: {hottest: 5%}
    samples:
      - {person: 1, other: 2, place: 1}

operations:
  User.get: {rate: 300/s, peak: 1500/s}
  User.withEdges: {rate: 20/s, items: 60}
  Friendship.from: {rate: 100/s, peak: 500/s, items: 40}
  Marriage.from: 10/s
  Meeting.fromVia: 5/s
  User.create: 1000/day
  Friendship.link: {rate: 5/s, peak: 100/s}
  Friendship.unlink: 20/min
  Meeting.link: {rate: 2/s, peak: 50/s}
