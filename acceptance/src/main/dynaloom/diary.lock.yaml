# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: diary
separator: '#'
shardHash: crc32
keys: {partition: owner, sort: at}
stream: true
enhancedClient: true
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Page:
    revision: 1
    id: [owner, at]
    version: version
    attributes:
      at: {type: instant}
      owner: {type: string}
      slug: {type: string}
      tags: {type: set}
      tags[]: {type: string}
      title: {type: string}
      version: {type: long}
    rows:
      Page:
        role: main
        partition: '{owner:text:raw}'
        sort: '{at:instant:raw}'
        handMade: true
      Page.history:
        role: history
        partition: _history#Page#{owner:text}#{at:instant}
        sort: v#{version:long:sorted}#
      Page.lookup.tagged:
        role: lookup
        partition: _lookup#Page#tagged#{each(tags):text}
        sort: Page#{owner:text}#{at:instant}
        since: 1
        only: [at, owner, title]
      Page.lookup.titled:
        role: lookup
        partition: _lookup#Page#titled#{title:text}
        sort: Page#{owner:text}#{at:instant}
        since: 1
      Page.unique.slug:
        role: guard
        partition: _unique#Page#slug#{slug:text}
        sort: _unique
        since: 1
    aggregates:
      Page.aggregate.perTitle:
        partition: _aggregate#Page#perTitle#{title:text}
        sort: _aggregate
        since: 1
        indexes:
          GSI1:
            partition: _aggregate#Page#perTitle
            sort: _aggregate
            since: 1
patterns:
  Page.all: table
  Page.history: table
  Page.tagged: table
  Page.titled: table
  Page.titles: GSI1
