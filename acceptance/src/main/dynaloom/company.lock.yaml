# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: company
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
stream: true
indexes:
  GSI1: {partition: GSI1PK, sort: staff, numeric: [staff]}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK, projects: [_type, employeeId, id, otherId]}
  GSI4: {partition: GSI4PK, sort: GSI4SK, projects: [_type, id]}
types:
  Bid:
    revision: 1
    id: [employeeId, teamId]
    edge:
      nodes: [Employee, Team]
      enforced: true
      copies:
        teamName: {end: to, source: name}
    attributes:
      employeeId: {type: long}
      teamId: {type: long}
      teamName: {type: string}
      weight: {type: long}
    rows:
      Bid:
        role: main
        partition: Employee#{employeeId:long}
        sort: Pred#BidFor#Team#{teamId:long}
        indexes:
          GSI2:
            partition: Team#{teamId:long}
            sort: Pred#BidFor#Employee#{employeeId:long}
  Employee:
    revision: 1
    id: [id]
    parents:
      bossId:
        node: Employee
        attributes: [bossId]
        copies:
          bossName: {source: name}
        totals:
          reports: {}
      teamId:
        node: Team
        attributes: [teamId]
        copies:
          site: {source: site}
        totals:
          payroll: {sum: pay, when: active = true}
          staff: {}
    eventual: [site]
    attributes:
      active: {type: boolean}
      bossId: {type: long, optional: true}
      bossName: {type: string, optional: true}
      id: {type: long}
      name: {type: string}
      pay: {type: long}
      reports: {type: long, default: '0'}
      site: {type: string}
      spent: {type: long, default: '0'}
      teamId: {type: long}
      title: {type: string}
    rows:
      Employee:
        role: main
        partition: Employee#{id:long}
        sort: Employee#{id:long}
        indexes:
          GSI2:
            partition: Employee#atSite#{site:text}
            sort: Employee#{id:long}
          GSI3:
            partition: Employee#byBossId#{bossId:long}
            sort: Employee#{id:long}
          GSI4:
            partition: Employee#byTeamId#{teamId:long}
            sort: Employee#{id:long}
  Expense:
    revision: 1
    id: [id]
    parents:
      employeeId:
        node: Employee
        attributes: [employeeId]
        totals:
          spent: {sum: amount, when: approved = true}
    attributes:
      amount: {type: long}
      approved: {type: boolean}
      employeeId: {type: long, optional: true}
      id: {type: long}
    rows:
      Expense:
        role: main
        partition: Expense#{id:long}
        sort: Expense#{id:long}
  Pairing:
    revision: 1
    id: [employeeId, otherId]
    edge:
      nodes: [Employee, Employee]
      symmetric: true
      enforced: true
      copies:
        employeeTitle: {end: from, source: title}
        otherTitle: {end: to, source: title}
    parents:
      sponsorId:
        node: Team
        attributes: [sponsorId]
        copies:
          sponsorName: {source: name}
        totals:
          sponsored: {sum: weight}
    attributes:
      employeeId: {type: long}
      employeeTitle: {type: string}
      otherId: {type: long}
      otherTitle: {type: string}
      sponsorId: {type: long, optional: true}
      sponsorName: {type: string, optional: true}
      weight: {type: long}
    rows:
      Pairing:
        role: main
        partition: Employee#{employeeId:long}
        sort: Pred#Paired#Employee#{otherId:long}
        indexes:
          GSI3:
            partition: Pairing#bySponsorId#{sponsorId:long}
            sort: Pairing#{employeeId:long}#{otherId:long}
  Posting:
    revision: 1
    id: [employeeId, teamId]
    edge:
      nodes: [Employee, Team]
      enforced: true
      copies:
        employeeName: {end: from, source: name}
        motto: {end: to, source: motto}
    eventual: [motto]
    attributes:
      employeeId: {type: long}
      employeeName: {type: string}
      motto: {type: string, optional: true}
      teamId: {type: long}
      weight: {type: long}
    rows:
      Posting:
        role: main
        partition: Employee#{employeeId:long}
        sort: Pred#Posted#Team#{teamId:long}
      Posting.mirror:
        role: mirror
        partition: Team#{teamId:long}
        sort: Pred#Posted#Employee#{employeeId:long}
  Team:
    revision: 1
    id: [id]
    version: version
    attributes:
      id: {type: long}
      motto: {type: string, optional: true}
      name: {type: string}
      payroll: {type: long, default: '0'}
      site: {type: string}
      sponsored: {type: long, default: '0'}
      staff: {type: long, default: '0'}
      version: {type: long}
    rows:
      Team:
        role: main
        partition: Team#{id:long}
        sort: Team#{id:long}
        indexes:
          GSI1:
            partition: Team#largest#{name:text}
            sort: '{staff:long:raw}'
patterns:
  Bid.from: table
  Bid.to: GSI2
  Employee.atSite: GSI2
  Employee.byBossId: GSI3
  Employee.byTeamId: GSI4
  Employee.withEdges: table
  Pairing.bySponsorId: GSI3
  Pairing.from: table
  Posting.from: table
  Posting.to: table
  Team.largest: GSI1
  Team.withEdges: table
