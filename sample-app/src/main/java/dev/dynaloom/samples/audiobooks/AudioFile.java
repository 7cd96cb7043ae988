package dev.dynaloom.samples.audiobooks;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.Duration;

/** A recording. */
@Entity
public record AudioFile(@Id String id, Duration length) {}
