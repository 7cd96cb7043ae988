package dev.dynaloom.samples.resolver;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** One group's work on one item. */
@Edge
public record Assignment(
    @From(Group.class) String groupId, @To(ConfigItem.class) String itemId, Status status) {
  /** How far the work has come. */
  public enum Status {
    PENDING,
    IN_PROGRESS,
    CANCELLED
  }
}
