package dev.dynaloom.acceptance.patterns;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

@Table(name = "wiki", entities = Wiki.Article.class)
interface Wiki {
  @Entity
  @AccessPattern(name = "headings", by = "topic", sortBy = "title", returns = Heading.class)
  record Article(@Id long id, String topic, String title, String body, long views) {}

  record Heading(long id, String title) {}
}
