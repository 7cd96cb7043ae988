package dev.dynaloom.acceptance.published.instagram;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import java.time.Instant;

@Table(
    name = "published-instagram",
    entities = {Instagram.User.class, Instagram.Photo.class, Instagram.Comment.class},
    edges = {Instagram.Like.class, Instagram.Follow.class})
interface Instagram {
  @Entity
  record User(@Id String username, String name, long followerCount, long followingCount) {}

  @Entity
  record Photo(@Id long photoId, String owner, String url, long likeCount, long commentCount) {}

  @Edge(reverse = false)
  @AccessPattern(name = "inTimeOrder", by = "photoId", sortBy = "at")
  record Like(@From(Photo.class) long photoId, @To(User.class) String username, Instant at) {}

  @Entity
  @AccessPattern(name = "ofPhoto", by = "photoId", sortBy = "commentId")
  record Comment(@Id long photoId, @Id long commentId, String username, String text) {}

  @Edge(predicate = "FollowedBy")
  record Follow(@From(User.class) String followed, @To(User.class) String follower) {}
}
