package dev.dynaloom.samples.audiobooks;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Version;

/**
 * One release of an e-book or an audiobook.
 *
 * @param acr its content id
 * @param revision numbers the entries of its audit trail
 */
@Entity
@History
@AccessPattern(
    name = "byAsin",
    by = "asin",
    sortBy = {"version", "format"})
@AccessPattern(name = "bySku", by = "sku")
public record Edition(
    @Id String acr,
    @Version long revision,
    Kind kind,
    String asin,
    String sku,
    int version,
    String format) {
  /** Whether it is read or heard. */
  public enum Kind {
    EBOOK,
    AUDIOBOOK
  }
}
