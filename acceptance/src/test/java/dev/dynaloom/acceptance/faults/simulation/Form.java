package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.ClubKey;
import dev.dynaloom.acceptance.faults.Follow;
import dev.dynaloom.acceptance.faults.FollowChanges;
import dev.dynaloom.acceptance.faults.FollowKey;
import dev.dynaloom.acceptance.faults.Friendship;
import dev.dynaloom.acceptance.faults.FriendshipChanges;
import dev.dynaloom.acceptance.faults.FriendshipKey;
import dev.dynaloom.acceptance.faults.Glance;
import dev.dynaloom.acceptance.faults.GlanceChanges;
import dev.dynaloom.acceptance.faults.GlanceKey;
import dev.dynaloom.acceptance.faults.Like;
import dev.dynaloom.acceptance.faults.LikeChanges;
import dev.dynaloom.acceptance.faults.LikeKey;
import dev.dynaloom.acceptance.faults.Meeting;
import dev.dynaloom.acceptance.faults.MeetingChanges;
import dev.dynaloom.acceptance.faults.MeetingKey;
import dev.dynaloom.acceptance.faults.Membership;
import dev.dynaloom.acceptance.faults.MembershipChanges;
import dev.dynaloom.acceptance.faults.MembershipKey;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.NetworkTransaction;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.acceptance.faults.Visit;
import dev.dynaloom.acceptance.faults.VisitChanges;
import dev.dynaloom.acceptance.faults.VisitKey;
import dev.dynaloom.runtime.EdgeActions;
import dev.dynaloom.runtime.EdgeStore;
import dev.dynaloom.runtime.ItemKey;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;

/** One type of edge, in terms that are the same for all. Every edge starts at a person. */
record Form<T, K extends ItemKey<T>, U>(
    int rows,
    LongFunction<ItemKey<?>> farNode,
    Function<NetworkTable, EdgeStore<T, K, U, ?>> store,
    Function<NetworkTransaction, EdgeActions<T, K, U, ?>> actions,
    Maker<T> maker,
    Function<T, K> key,
    BiConsumer<U, Long> addWeight) {

  /** Makes an edge, given what it copies from a node. */
  interface Maker<T> {
    T make(Link link, long weight, Function<ItemKey<?>, String> name);
  }

  static final Form<?, ?, ?> FRIENDSHIP =
      new Form<Friendship, FriendshipKey, FriendshipChanges>(
          2,
          PersonKey::of,
          NetworkTable::friendship,
          NetworkTransaction::friendship,
          (link, weight, name) ->
              new Friendship(
                  link.from(),
                  link.to(),
                  weight,
                  name.apply(PersonKey.of(link.from())),
                  name.apply(PersonKey.of(link.to()))),
          FriendshipKey::of,
          FriendshipChanges::addWeight);
  static final Form<?, ?, ?> FOLLOW =
      new Form<Follow, FollowKey, FollowChanges>(
          2,
          PersonKey::of,
          NetworkTable::follow,
          NetworkTransaction::follow,
          (link, weight, name) ->
              new Follow(
                  link.from(),
                  link.to(),
                  weight,
                  name.apply(PersonKey.of(link.from())),
                  name.apply(PersonKey.of(link.to()))),
          FollowKey::of,
          FollowChanges::addWeight);
  static final Form<?, ?, ?> MEMBERSHIP =
      new Form<Membership, MembershipKey, MembershipChanges>(
          2,
          ClubKey::of,
          NetworkTable::membership,
          NetworkTransaction::membership,
          (link, weight, name) ->
              new Membership(link.from(), link.to(), weight, name.apply(ClubKey.of(link.to()))),
          MembershipKey::of,
          MembershipChanges::addWeight);
  static final Form<?, ?, ?> LIKE =
      new Form<Like, LikeKey, LikeChanges>(
          1,
          ClubKey::of,
          NetworkTable::like,
          NetworkTransaction::like,
          (link, weight, name) ->
              new Like(link.from(), link.to(), weight, name.apply(ClubKey.of(link.to()))),
          LikeKey::of,
          LikeChanges::addWeight);
  static final Form<?, ?, ?> VISIT =
      new Form<Visit, VisitKey, VisitChanges>(
          1,
          PlaceKey::of,
          NetworkTable::visit,
          NetworkTransaction::visit,
          (link, weight, name) -> new Visit(link.from(), link.to(), weight),
          VisitKey::of,
          VisitChanges::addWeight);
  static final Form<?, ?, ?> MEETING =
      new Form<Meeting, MeetingKey, MeetingChanges>(
          4,
          PersonKey::of,
          NetworkTable::meeting,
          NetworkTransaction::meeting,
          (link, weight, name) -> new Meeting(link.from(), link.to(), link.via(), weight),
          MeetingKey::of,
          MeetingChanges::addWeight);
  static final Form<?, ?, ?> GLANCE =
      new Form<Glance, GlanceKey, GlanceChanges>(
          2,
          PlaceKey::of,
          NetworkTable::glance,
          NetworkTransaction::glance,
          (link, weight, name) -> new Glance(link.from(), link.to(), weight),
          GlanceKey::of,
          GlanceChanges::addWeight);

  static List<Form<?, ?, ?>> all() {
    return List.of(FRIENDSHIP, FOLLOW, MEMBERSHIP, LIKE, VISIT, MEETING, GLANCE);
  }

  boolean isSymmetric() {
    return equals(FRIENDSHIP) || equals(MEETING);
  }

  /** An edge as a caller gives it: the library must replace these copies. */
  T value(Link link, long weight) {
    return maker.make(link, weight, node -> "not yet copied");
  }

  K keyOf(Link link) {
    return key.apply(value(link, 0));
  }
}
