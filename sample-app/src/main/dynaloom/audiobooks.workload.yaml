# The samples, counts and rates are made up, to show the report.
types:
  Edition:
    count: 3M
    samples:
      - {acr: DUNEAUDIO, kind: AUDIOBOOK, asin: B001, sku: BKDUNE, version: 1, format: AAX}
      - {acr: DUNETEXT, kind: EBOOK, asin: B900, sku: EBDUNE, version: 3, format: KFX}
  AudioProduct:
    count: 1M
    samples:
      - {asin: B001, version: 1, format: AAX, sku: BKDUNE}
      - {asin: B001, version: 1, format: MP3, sku: BKDUNE}
      - {asin: B002, version: 1, format: AAX, sku: BKDUNEPART1, parentAsin: B001}
  AudioFile:
    count: 5M
    samples:
      - {id: part1, length: PT10H30M}
      - {id: part2, length: PT11H}
  Mapping:
    count: 500_000
    samples:
      - {audiobook: DUNEAUDIO, ebook: DUNETEXT, syncFile: dune.sync}
  ProductEdition:
    count: 1M
    samples:
      - {asin: B001, version: 1, format: AAX, acr: DUNEAUDIO}
      - {asin: B001, version: 1, format: MP3, acr: DUNEAUDIO}
  ProductFile:
    count: 6M
    samples:
      - {asin: B001, version: 1, format: AAX, fileId: part1}
      - {asin: B001, version: 1, format: AAX, fileId: part2}
      - {asin: B002, version: 1, format: AAX, fileId: part1}

operations:
  Mapping.byAudiobookAsin: {rate: 400/s, peak: 2000/s, items: 2}
  Mapping.byEbookSku: {rate: 300/s, peak: 1500/s, items: 2}
  Edition.get: {rate: 500/s, peak: 2500/s}
  AudioProduct.bySku: {rate: 100/s, items: 4}
  ProductFile.from: 100/s
  Edition.create: 5000/day
  Edition.update: {rate: 20_000/day, changes: version}
  Mapping.link: 2000/day
  ProductFile.link: 10_000/day
