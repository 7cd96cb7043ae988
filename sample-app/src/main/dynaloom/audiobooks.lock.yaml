# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: audiobooks
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
  GSI2: {partition: GSI2PK, sort: GSI2SK}
  GSI3: {partition: GSI3PK, sort: GSI3SK}
types:
  AudioFile:
    revision: 1
    id: [id]
    attributes:
      id: {type: string}
      length: {type: duration}
    rows:
      AudioFile:
        role: main
        partition: AudioFile#{id:text}
        sort: AudioFile#{id:text}
  AudioProduct:
    revision: 1
    id: [asin, version, format]
    attributes:
      asin: {type: string}
      format: {type: string}
      parentAsin: {type: string, optional: true}
      sku: {type: string}
      version: {type: int}
    rows:
      AudioProduct:
        role: main
        partition: AudioProduct#{asin:text}#{version:int}#{format:text}
        sort: AudioProduct#{asin:text}#{version:int}#{format:text}
        indexes:
          GSI1:
            partition: AudioProduct#byAsin#{asin:text}
            sort: AudioProduct#{version:int}#{format:text}
          GSI2:
            partition: AudioProduct#byParent#{parentAsin:text}
            sort: AudioProduct#{asin:text}#{version:int}#{format:text}
          GSI3:
            partition: AudioProduct#bySku#{sku:text}
            sort: AudioProduct#{version:int:sorted}#{format:text:sorted}#{asin:text}
  Edition:
    revision: 1
    id: [acr]
    version: revision
    attributes:
      acr: {type: string}
      asin: {type: string}
      format: {type: string}
      kind: {type: enum, constants: [AUDIOBOOK, EBOOK]}
      revision: {type: long}
      sku: {type: string}
      version: {type: int}
    rows:
      Edition:
        role: main
        partition: Edition#{acr:text}
        sort: Edition#{acr:text}
        indexes:
          GSI1:
            partition: Edition#byAsin#{asin:text}
            sort: Edition#{version:int:sorted}#{format:text:sorted}#{acr:text}
          GSI2:
            partition: Edition#bySku#{sku:text}
            sort: Edition#{acr:text}
      Edition.history:
        role: history
        partition: _history#Edition#{acr:text}
        sort: v#{revision:long:sorted}#
  Mapping:
    revision: 1
    id: [audiobook, ebook]
    edge:
      nodes: [Edition, Edition]
      enforced: true
      copies:
        audiobookAsin: {end: from, source: asin}
        ebookSku: {end: to, source: sku}
    attributes:
      audiobook: {type: string}
      audiobookAsin: {type: string}
      ebook: {type: string}
      ebookSku: {type: string}
      syncFile: {type: string}
    rows:
      Mapping:
        role: main
        partition: Edition#{audiobook:text}
        sort: Pred#Narrates#Edition#{ebook:text}
        indexes:
          GSI1:
            partition: Mapping#byAudiobookAsin#{audiobookAsin:text}
            sort: Mapping#{audiobook:text}#{ebook:text}
          GSI2:
            partition: Mapping#byEbookSku#{ebookSku:text}
            sort: Mapping#{audiobook:text}#{ebook:text}
          GSI3:
            partition: Mapping#bySyncFile#{syncFile:text}
            sort: Mapping#{audiobook:text}#{ebook:text}
      Mapping.mirror:
        role: mirror
        partition: Edition#{ebook:text}
        sort: Pred#NarratedBy#Edition#{audiobook:text}
  ProductEdition:
    revision: 1
    id: [asin, version, format, acr]
    edge:
      nodes: [AudioProduct, Edition]
      enforced: true
    attributes:
      acr: {type: string}
      asin: {type: string}
      format: {type: string}
      version: {type: int}
    rows:
      ProductEdition:
        role: main
        partition: AudioProduct#{asin:text}#{version:int}#{format:text}
        sort: Edition#{acr:text}
      ProductEdition.mirror:
        role: mirror
        partition: Edition#{acr:text}
        sort: AudioProduct#{asin:text}#{version:int}#{format:text}
  ProductFile:
    revision: 1
    id: [asin, version, format, fileId]
    edge:
      nodes: [AudioProduct, AudioFile]
      enforced: true
    attributes:
      asin: {type: string}
      fileId: {type: string}
      format: {type: string}
      version: {type: int}
    rows:
      ProductFile:
        role: main
        partition: AudioProduct#{asin:text}#{version:int}#{format:text}
        sort: AudioFile#{fileId:text}
        indexes:
          GSI1:
            partition: AudioFile#{fileId:text}
            sort: AudioProduct#{asin:text}#{version:int}#{format:text}
patterns:
  AudioProduct.byAsin: GSI1
  AudioProduct.byParent: GSI2
  AudioProduct.bySku: GSI3
  AudioProduct.withEdges: table
  Edition.byAsin: GSI1
  Edition.bySku: GSI2
  Edition.history: table
  Edition.withEdges: table
  Mapping.byAudiobookAsin: GSI1
  Mapping.byEbookSku: GSI2
  Mapping.bySyncFile: GSI3
  Mapping.from: table
  Mapping.to: table
  ProductEdition.from: table
  ProductEdition.to: table
  ProductFile.from: table
  ProductFile.to: GSI1
