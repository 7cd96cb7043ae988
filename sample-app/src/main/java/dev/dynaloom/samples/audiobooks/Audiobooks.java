package dev.dynaloom.samples.audiobooks;

import dev.dynaloom.Table;

/** What lets a reader switch between an e-book and its audiobook without losing their place. */
@Table(
    name = "audiobooks",
    entities = {Edition.class, AudioProduct.class, AudioFile.class},
    edges = {Mapping.class, ProductEdition.class, ProductFile.class})
interface Audiobooks {}
