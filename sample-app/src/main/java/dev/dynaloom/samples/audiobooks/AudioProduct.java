package dev.dynaloom.samples.audiobooks;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;

/** What is sold: a whole audiobook, or one part of a parent product. */
@Entity
@AccessPattern(name = "byAsin", by = "asin")
@AccessPattern(
    name = "bySku",
    by = "sku",
    sortBy = {"version", "format"})
@AccessPattern(name = "byParent", by = "parentAsin")
public record AudioProduct(
    @Id String asin, @Id int version, @Id String format, String sku, @Nullable String parentAsin) {}
