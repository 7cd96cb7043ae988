package dev.dynaloom.acceptance.edgeforms;

import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Via;

/** An edge of every form. */
@Table(
    name = "edge-forms",
    entities = {Forms.Person.class, Forms.Place.class, Forms.Seat.class},
    edges = {
      Forms.Knows.class,
      Forms.Follow.class,
      Forms.Visit.class,
      Forms.Like.class,
      Forms.Block.class,
      Forms.Gift.class,
      Forms.Referral.class,
      Forms.Booking.class
    })
public interface Forms {
  @Entity
  record Person(@Id long id, String name) {}

  @Entity
  record Place(@Id String name) {}

  @Entity
  record Seat(@Id String hall, @Id int number) {}

  /** Symmetric. */
  @Edge(predicate = "Knows", mirrored = true)
  record Knows(@From(Person.class) long person, @To(Person.class) long other, int years) {}

  /** Directed, with an inverse. */
  @Edge(predicate = "Follows", inverse = "FollowedBy", mirrored = true)
  record Follow(@From(Person.class) long follower, @To(Person.class) long followed) {}

  /** Two types, and no predicate. */
  @Edge(mirrored = true)
  record Visit(@From(Person.class) long person, @To(Place.class) String place) {}

  /** Reversed by an index, and not enforced. */
  @Edge(predicate = "Likes", enforced = false)
  record Like(@From(Person.class) long person, @To(Place.class) String place) {}

  /** Read from one end only. */
  @Edge(predicate = "Blocks", reverse = false)
  record Block(@From(Person.class) long person, @To(Person.class) long blocked) {}

  /** Directed, mirrored and qualified. */
  @Edge(predicate = "Gave", inverse = "Got", mirrored = true)
  record Gift(
      @From(Person.class) long giver,
      @To(Person.class) long taker,
      @Via(Place.class) String place) {}

  /** Qualified by the type of its ends, and reversed by an index. */
  @Edge(predicate = "Referred")
  record Referral(
      @From(Person.class) long agent,
      @To(Person.class) long client,
      @Via(Person.class) long broker) {}

  /** To a node with a compound id. */
  @Edge(mirrored = true)
  record Booking(
      @From(Person.class) long person, @To(Seat.class) String hall, @To(Seat.class) int number) {}
}
