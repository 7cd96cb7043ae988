package dev.dynaloom.acceptance.writes;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Version;

@Entity
@AccessPattern(name = "byTopic", by = "topic", sortBy = "title", consistent = true)
public record Article(@Id String id, String topic, String title, @Version long version) {}
