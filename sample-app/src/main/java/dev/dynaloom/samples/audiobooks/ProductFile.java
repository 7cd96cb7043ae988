package dev.dynaloom.samples.audiobooks;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Says that a product plays a file. */
@Edge
public record ProductFile(
    @From(AudioProduct.class) String asin,
    @From(AudioProduct.class) int version,
    @From(AudioProduct.class) String format,
    @To(AudioFile.class) String fileId) {}
