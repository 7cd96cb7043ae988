# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: wide
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
types:
  Histogram:
    revision: 1
    id: [id]
    attributes:
      b0: {type: int}
      b1: {type: int}
      b10: {type: int}
      b11: {type: int}
      b12: {type: int}
      b13: {type: int}
      b14: {type: int}
      b15: {type: int}
      b16: {type: int}
      b17: {type: int}
      b18: {type: int}
      b19: {type: int}
      b2: {type: int}
      b20: {type: int}
      b21: {type: int}
      b22: {type: int}
      b23: {type: int}
      b24: {type: int}
      b25: {type: int}
      b26: {type: int}
      b27: {type: int}
      b28: {type: int}
      b29: {type: int}
      b3: {type: int}
      b30: {type: int}
      b31: {type: int}
      b32: {type: int}
      b33: {type: int}
      b34: {type: int}
      b35: {type: int}
      b36: {type: int}
      b37: {type: int}
      b38: {type: int}
      b39: {type: int}
      b4: {type: int}
      b40: {type: int}
      b41: {type: int}
      b42: {type: int}
      b43: {type: int}
      b44: {type: int}
      b45: {type: int}
      b46: {type: int}
      b47: {type: int}
      b48: {type: int}
      b49: {type: int}
      b5: {type: int}
      b6: {type: int}
      b7: {type: int}
      b8: {type: int}
      b9: {type: int}
      id: {type: long}
    rows:
      Histogram:
        role: main
        partition: Histogram#{id:long}
        sort: Histogram#{id:long}
patterns: {}
