package dev.dynaloom.acceptance.wide;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

/** An entity with more counters than one condition can keep from overflowing. */
@Table(name = "wide", entities = Wide.Histogram.class)
interface Wide {
  @Entity
  record Histogram(
      @Id long id,
      int b0,
      int b1,
      int b2,
      int b3,
      int b4,
      int b5,
      int b6,
      int b7,
      int b8,
      int b9,
      int b10,
      int b11,
      int b12,
      int b13,
      int b14,
      int b15,
      int b16,
      int b17,
      int b18,
      int b19,
      int b20,
      int b21,
      int b22,
      int b23,
      int b24,
      int b25,
      int b26,
      int b27,
      int b28,
      int b29,
      int b30,
      int b31,
      int b32,
      int b33,
      int b34,
      int b35,
      int b36,
      int b37,
      int b38,
      int b39,
      int b40,
      int b41,
      int b42,
      int b43,
      int b44,
      int b45,
      int b46,
      int b47,
      int b48,
      int b49) {}
}
