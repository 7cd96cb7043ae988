package dev.dynaloom.samples.audiobooks;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Says that a product contains an edition. */
@Edge(mirrored = true)
public record ProductEdition(
    @From(AudioProduct.class) String asin,
    @From(AudioProduct.class) int version,
    @From(AudioProduct.class) String format,
    @To(Edition.class) String acr) {}
