package dev.dynaloom.acceptance.faults;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;

/** Has a lookup row while it has a topic. */
@Entity
@AccessPattern(name = "byTopic", by = "topic", consistent = true)
public record Note(@Id long id, @Nullable String topic, String text) {}
