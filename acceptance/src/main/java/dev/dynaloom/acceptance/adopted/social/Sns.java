package dev.dynaloom.acceptance.adopted.social;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Keys;
import dev.dynaloom.Member;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import java.time.Instant;

@Table(
    name = "SNS",
    typeAttribute = "",
    ttlAttribute = "ttl",
    entities = {
      Sns.Profile.class,
      Sns.Counters.class,
      Sns.Follower.class,
      Sns.Following.class,
      Sns.Post.class,
      Sns.Like.class,
      Sns.LikeTotal.class,
      Sns.TimelineEntry.class
    })
@ItemCollection(
    name = "userInfo",
    by = "user",
    members = {@Member(Sns.Profile.class), @Member(Sns.Counters.class)})
interface Sns {
  @Entity
  @Keys(partition = "u#{user}", sort = "\"info\"")
  record Profile(
      @Id @Attribute(keyOnly = true) long user,
      String name,
      String content,
      String imageUrl,
      String etc) {}

  @Entity
  @Keys(partition = "u#{user}", sort = "\"count\"")
  record Counters(
      @Id @Attribute(keyOnly = true) long user,
      @Attribute(name = "follower#") long followers,
      @Attribute(name = "following#") long following,
      @Attribute(name = "post#") long posts) {}

  @Entity
  @Keys(partition = "u#{user}#follower", sort = "u#{other}")
  @AccessPattern(name = "ofUser", by = "user")
  record Follower(
      @Id @Attribute(keyOnly = true) long user, @Id @Attribute(keyOnly = true) long other) {}

  @Entity
  @Keys(partition = "u#{user}#following", sort = "u#{other}")
  @AccessPattern(name = "ofUser", by = "user")
  record Following(
      @Id @Attribute(keyOnly = true) long user, @Id @Attribute(keyOnly = true) long other) {}

  @Entity
  @Keys(partition = "u#{user}#post", sort = "p#{post}")
  @AccessPattern(name = "ofUser", by = "user")
  record Post(
      @Id @Attribute(keyOnly = true) long user,
      @Id @Attribute(keyOnly = true) long post,
      String content,
      String imageUrl,
      @Attribute(asString = true) long timestamp) {}

  @Entity
  @Keys(partition = "p#{post}#likelist", sort = "u#{user}")
  @AccessPattern(name = "ofPost", by = "post")
  record Like(@Id @Attribute(keyOnly = true) long post, @Id @Attribute(keyOnly = true) long user) {}

  @Entity
  @Keys(partition = "p#{post}#likecount", sort = "\"count\"")
  record LikeTotal(
      @Id @Attribute(keyOnly = true) long post,
      @Attribute(name = "etc", asString = true) long likes) {}

  @Entity
  @Keys(partition = "u#{user}#timeline", sort = "p#{post}#u#{author}")
  @AccessPattern(name = "ofUser", by = "user")
  record TimelineEntry(
      @Id @Attribute(keyOnly = true) long user,
      @Id @Attribute(keyOnly = true) long post,
      @Id @Attribute(keyOnly = true) long author,
      @Ttl Instant expires) {}
}
