package dev.dynaloom.acceptance.evolution.reverted;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Unique;

@Table(
    name = "guild-reverted",
    entities = {Guild.User.class},
    edges = {Guild.Likes.class})
public interface Guild {
  @Entity
  @AccessPattern(name = "byCity", by = "city")
  record User(@Id long id, @Unique String name, String city) {}

  @Edge(predicate = "Likes", mirrored = true, inverse = "LikedBy", enforced = false)
  @AccessPattern(name = "byStars", by = "stars")
  record Likes(@From(User.class) long user, @To(User.class) long liked, int stars) {}
}
