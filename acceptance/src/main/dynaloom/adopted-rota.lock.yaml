# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: adopted-rota
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  Days: {partition: dayPk, sort: daySk}
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK, projects: [_type, dayPk, daySk, id]}
  Minutes: {partition: minutePk, sort: minuteSk}
types:
  Round:
    revision: 1
    id: [from, to]
    edge:
      nodes: [Site, Site]
      enforced: true
      copies:
        gate: {end: to, source: gate}
    attributes:
      at: {type: instant in keys}
      from: {type: long}
      gate: {type: string, optional: true}
      to: {type: long}
    rows:
      Round:
        role: main
        partition: ROUND#{from:long:raw}
        sort: ROUND#{to:long:raw}
        handMade: true
        indexes:
          Days:
            partition: ROUNDS
            sort: '{at:instant:raw:yyyyMMdd}'
            handMade: true
          GSI1:
            partition: Round#latest#{to:long}
            sort: Round#{desc(at):instant:sorted}#{from:long}
            since: 1
          Minutes:
            partition: GATE#{gate:text:raw}
            sort: '{at:instant:raw:yyyyMMddHHmm}'
            handMade: true
  Site:
    revision: 1
    id: [id]
    attributes:
      gate: {type: string, optional: true}
      id: {type: long}
      zone: {type: string}
    rows:
      Site:
        role: main
        partition: Site#{id:long}
        sort: Site#{id:long}
  Visit:
    revision: 1
    id: [id]
    attributes:
      at: {type: instant in keys}
      guide: {type: string, optional: true}
      id: {type: long}
      team: {type: string}
    rows:
      Visit:
        role: main
        partition: VISIT#{id:long:raw}
        sort: VISIT
        handMade: true
        indexes:
          Days:
            partition: VISITS
            sort: '{at:instant:raw:yyyyMMdd}'
            handMade: true
          GSI1:
            partition: Visit#inHour#{hour(at):instant}
            sort: Visit#{id:long}
            since: 1
          Minutes:
            partition: GUIDE#{guide:text:raw}
            sort: '{at:instant:raw:yyyyMMddHHmm}'
            handMade: true
      Visit.lookup.latest:
        role: lookup
        partition: _lookup#Visit#latest#{team:text}
        sort: Visit#{desc(at):instant:sorted}#{id:long}
        since: 1
      Visit.unique.at:
        role: guard
        partition: _unique#Visit#at#{at:instant}
        sort: _unique
        since: 1
  Watch:
    revision: 1
    id: [id]
    parents:
      site:
        node: Site
        attributes: [site]
        countedSince: 1
        copies:
          zone: {source: zone}
    attributes:
      at: {type: instant in keys}
      id: {type: long}
      site: {type: long}
      zone: {type: string}
    rows:
      Watch:
        role: main
        partition: WATCH#{id:long:raw}
        sort: WATCH
        handMade: true
        indexes:
          Days:
            partition: ZONE#{zone:text:raw}
            sort: '{at:instant:raw:yyyyMMdd}'
            handMade: true
          GSI2:
            partition: Watch#bySite#{site:long}
            sort: Watch#{id:long}
            since: 1
      Watch.unique.at:
        role: guard
        partition: _unique#Watch#at#{at:instant}
        sort: _unique
        since: 1
patterns:
  Round.from: table
  Round.latest: GSI1
  Round.to: GSI1
  Visit.inHour: GSI1
  Visit.latest: table
  Watch.bySite: GSI2
