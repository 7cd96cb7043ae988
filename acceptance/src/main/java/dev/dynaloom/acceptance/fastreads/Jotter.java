package dev.dynaloom.acceptance.fastreads;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

@Table(name = "jotter", entities = Jotter.Jotting.class)
public interface Jotter {
  @Entity
  @AccessPattern(name = "on", by = "page")
  @AccessPattern(name = "all", scan = true)
  record Jotting(@Id int page, @Id int line, String text) {}
}
