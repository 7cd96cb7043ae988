package dev.dynaloom.samples.audiobooks;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Joins an audiobook to an e-book, and names the file that keeps the two in step. */
@Edge(predicate = "Narrates", inverse = "NarratedBy", mirrored = true)
@AccessPattern(name = "byAudiobookAsin", by = "audiobookAsin")
@AccessPattern(name = "byEbookSku", by = "ebookSku")
@AccessPattern(name = "bySyncFile", by = "syncFile")
public record Mapping(
    @From(Edition.class) String audiobook,
    @To(Edition.class) String ebook,
    String syncFile,
    @Copy(via = "audiobook", field = "asin") String audiobookAsin,
    @Copy(via = "ebook", field = "sku") String ebookSku) {
  /** A new mapping, whose ASIN and SKU {@code link} fills in. */
  public static Mapping of(String audiobook, String ebook, String syncFile) {
    return new Mapping(audiobook, ebook, syncFile, "", "");
  }
}
