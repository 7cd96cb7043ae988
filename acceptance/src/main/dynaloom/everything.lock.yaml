# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: everything
separator: '#'
shardHash: crc32
keys: {partition: id}
enhancedClient: true
types:
  Everything:
    revision: 1
    id: [id]
    attributes:
      byDouble: {type: map, optional: true}
      byDouble{key}: {type: string}
      byDouble{value}: {type: local_time, optional: true}
      byDuration: {type: map, optional: true}
      byDuration{key}: {type: duration}
      byDuration{value}: {type: record, optional: true}
      byDuration{value}.name: {type: string, optional: true}
      byDuration{value}.next: {type: 'repeat of byDuration{value}', optional: true}
      byDuration{value}.seen: {type: instant, optional: true}
      byInstant: {type: map, optional: true}
      byInstant{key}: {type: instant}
      byInstant{value}: {type: list, optional: true}
      byInstant{value}[]: {type: long, optional: true}
      bytes: {type: bytes, optional: true}
      chars: {type: string, optional: true}
      converted: {type: raw, optional: true}
      count: {type: int, default: '0'}
      flag: {type: boolean, default: 'false'}
      hashes: {type: set, optional: true}
      hashes[]: {type: bytes}
      id: {type: string}
      lengths: {type: set, optional: true}
      lengths[]: {type: big_decimal}
      moments: {type: set, optional: true}
      moments[]: {type: instant}
      notes: {type: map, optional: true}
      notes{key}: {type: string}
      notes{value}: {type: string, optional: true}
      scores: {type: list, optional: true}
      scores[]: {type: int}
      size: {type: enum, optional: true, constants: [LARGE, SMALL]}
      someAtomicBoolean: {type: boolean, optional: true}
      someAtomicInteger: {type: int, optional: true}
      someAtomicLong: {type: long, optional: true}
      someBigDecimal: {type: big_decimal, optional: true}
      someBigInteger: {type: big_integer, optional: true}
      someBoolean: {type: boolean, optional: true}
      someByte: {type: byte, optional: true}
      someByteBuffer: {type: bytes, optional: true}
      someCharSequence: {type: string, optional: true}
      someCharacter: {type: char, optional: true}
      someDouble: {type: double, optional: true}
      someDuration: {type: big_decimal, optional: true}
      someFloat: {type: float, optional: true}
      someInstant: {type: instant, optional: true}
      someInteger: {type: int, optional: true}
      someLocalDate: {type: local_date, optional: true}
      someLocalDateTime: {type: local_date_time, optional: true}
      someLocalTime: {type: local_time, optional: true}
      someLocale: {type: string, optional: true}
      someLong: {type: long, optional: true}
      someMonthDay: {type: month_day, optional: true}
      someOffsetDateTime: {type: offset_date_time, optional: true}
      someOptionalDouble: {type: double, optional: true}
      someOptionalInt: {type: int, optional: true}
      someOptionalLong: {type: long, optional: true}
      somePeriod: {type: period, optional: true}
      someSdkBytes: {type: bytes, optional: true}
      someSdkNumber: {type: big_decimal, optional: true}
      someShort: {type: short, optional: true}
      someString: {type: string, optional: true}
      someStringBuffer: {type: string, optional: true}
      someStringBuilder: {type: string, optional: true}
      someUri: {type: string, optional: true}
      someUrl: {type: string, optional: true}
      someUuid: {type: uuid, optional: true}
      someZoneId: {type: zone_id, optional: true}
      someZoneOffset: {type: zone_offset, optional: true}
      someZonedDateTime: {type: zoned_date_time, optional: true}
      sparseSpot: {type: record, optional: true}
      sparseSpot.name: {type: string, optional: true}
      sparseSpot.next: {type: repeat of sparseSpot, optional: true}
      sparseSpot.seen: {type: instant, optional: true}
      spot: {type: record, optional: true}
      spot.name: {type: string, optional: true}
      spot.next: {type: repeat of spot, optional: true}
      spot.seen: {type: instant, optional: true}
      spots: {type: list, optional: true}
      spots[]: {type: record, optional: true}
      spots[].name: {type: string, optional: true}
      spots[].next: {type: 'repeat of spots[]', optional: true}
      spots[].seen: {type: instant, optional: true}
      tags: {type: set, optional: true}
      tags[]: {type: string}
      texts: {type: list, optional: true}
      texts[]: {type: string, optional: true}
      tone: {type: string, optional: true}
    rows:
      Everything:
        role: main
        partition: '{id:text:raw}'
        handMade: true
patterns: {}
