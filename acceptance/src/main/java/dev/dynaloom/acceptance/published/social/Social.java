package dev.dynaloom.acceptance.published.social;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Ttl;
import java.time.Instant;

@Table(
    name = "published-social",
    entities = {Social.User.class, Social.Post.class, Social.TimelineEntry.class},
    edges = {Social.Follow.class, Social.Like.class})
interface Social {
  @Entity
  record User(@Id long userId, String name, long followers, long following, long posts) {}

  @Edge(predicate = "Follows", inverse = "FollowedBy", mirrored = true)
  record Follow(@From(User.class) long follower, @To(User.class) long followed) {}

  @Entity
  @AccessPattern(name = "byAuthor", by = "author", sortBy = "at", consistent = true)
  record Post(@Id long postId, long author, Instant at, String text) {}

  @Edge(mirrored = true)
  record Like(@From(Post.class) long postId, @To(User.class) long userId) {}

  @Entity
  @AccessPattern(name = "ofUser", by = "userId", sortBy = "postId")
  record TimelineEntry(@Id long userId, @Id long postId, long author, @Ttl Instant expires) {}
}
