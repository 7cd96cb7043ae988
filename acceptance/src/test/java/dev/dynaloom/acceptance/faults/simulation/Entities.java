package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.Club;
import dev.dynaloom.acceptance.faults.ClubChanges;
import dev.dynaloom.acceptance.faults.ClubConditions;
import dev.dynaloom.acceptance.faults.ClubKey;
import dev.dynaloom.acceptance.faults.Company.Team;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.NetworkTransaction;
import dev.dynaloom.acceptance.faults.Note;
import dev.dynaloom.acceptance.faults.NoteChanges;
import dev.dynaloom.acceptance.faults.NoteConditions;
import dev.dynaloom.acceptance.faults.NoteKey;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonChanges;
import dev.dynaloom.acceptance.faults.PersonConditions;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.Place;
import dev.dynaloom.acceptance.faults.PlaceChanges;
import dev.dynaloom.acceptance.faults.PlaceConditions;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.acceptance.faults.Ticket;
import dev.dynaloom.acceptance.faults.TicketChanges;
import dev.dynaloom.acceptance.faults.TicketConditions;
import dev.dynaloom.acceptance.faults.TicketKey;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.CompoundStore;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.EntityActions;
import dev.dynaloom.runtime.EntityStore;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.VersionConflictException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The actions on one type of entity.
 *
 * @param asStored gives the value that a write stores, from the old one or null, and the given one
 */
record Entities<T, K extends ItemKey<T>, U, C>(
    Function<NetworkTable, EntityStore<T, K, U, C>> store,
    Function<NetworkTransaction, EntityActions<T, K, U, C>> actions,
    Function<T, K> key,
    BinaryOperator<T> asStored) {
  Entities(
      Function<NetworkTable, EntityStore<T, K, U, C>> store,
      Function<NetworkTransaction, EntityActions<T, K, U, C>> actions,
      Function<T, K> key) {
    this(store, actions, key, (old, given) -> given);
  }

  static final Entities<Person, PersonKey, PersonChanges, PersonConditions> PEOPLE =
      new Entities<>(
          NetworkTable::person,
          NetworkTransaction::person,
          PersonKey::of,
          (old, p) -> new Person(p.id(), p.name(), p.email(), p.karma(), versionOf(old) + 1));
  static final Entities<Club, ClubKey, ClubChanges, ClubConditions> CLUBS =
      new Entities<>(NetworkTable::club, NetworkTransaction::club, ClubKey::of);
  static final Entities<Place, PlaceKey, PlaceChanges, PlaceConditions> PLACES =
      new Entities<>(NetworkTable::place, NetworkTransaction::place, PlaceKey::of);
  static final Entities<Ticket, TicketKey, TicketChanges, TicketConditions> TICKETS =
      new Entities<>(NetworkTable::ticket, NetworkTransaction::ticket, TicketKey::of);
  static final Entities<Note, NoteKey, NoteChanges, NoteConditions> NOTES =
      new Entities<>(NetworkTable::note, NetworkTransaction::note, NoteKey::of);

  Action create(T value) {
    K id = key.apply(value);
    return new Action(
        "create",
        id,
        db -> store.apply(db).create(value),
        tx -> actions.apply(tx).create(value),
        model -> {
          model.linking().addAll(Dependence.of(id, value));
          Reference.require(model.get(id) == null, AlreadyExistsException.class);
          write(model, id, value);
        });
  }

  Action put(T value) {
    K id = key.apply(value);
    return new Action(
        "put",
        id,
        db -> store.apply(db).put(value),
        tx -> actions.apply(tx).put(value),
        model -> {
          Reference.require(
              versionOf(model.get(id)) == versionOf(value), VersionConflictException.class);
          write(model, id, value);
        });
  }

  Action update(K id, Consumer<U> changes, UnaryOperator<T> change) {
    return new Action(
        "update",
        id,
        db -> store.apply(db).update(id, changes),
        tx -> actions.apply(tx).update(id, changes),
        model -> write(model, id, change.apply(existing(model, id))));
  }

  Action updateIf(
      K id,
      Function<C, Condition> condition,
      Predicate<T> test,
      Consumer<U> changes,
      UnaryOperator<T> change) {
    return new Action(
        "updateIf",
        id,
        db -> store.apply(db).update(id, changes, condition),
        tx -> actions.apply(tx).update(id, changes, condition),
        model -> {
          Reference.require(test.test(existing(model, id)), ConditionFailedException.class);
          write(model, id, change.apply(model.get(id)));
        });
  }

  Action upsert(T initial, Consumer<U> changes, UnaryOperator<T> change) {
    K id = key.apply(initial);
    Answer answer = new Answer((before, after) -> after.get(id));
    return new Action(
        "upsert",
        id,
        db -> answer.give(Reckoning.ownFields(compound(db).upsert(initial, changes))),
        tx -> actions.apply(tx).upsert(initial, changes),
        model -> write(model, id, change.apply(Objects.requireNonNullElse(model.get(id), initial))),
        answer);
  }

  /** The test is given null for an absent value. */
  Action putIf(T value, Function<C, Condition> condition, Predicate<T> test) {
    K id = key.apply(value);
    Answer answer = new Answer((before, after) -> after.get(id));
    return new Action(
        "putIf",
        id,
        db -> answer.give(compound(db).putIf(value, condition)),
        tx -> actions.apply(tx).putIf(value, condition),
        model -> {
          Reference.require(test.test(model.get(id)), ConditionFailedException.class);
          put(value).effect().accept(model);
        },
        answer);
  }

  Action getAndDelete(K id) {
    Answer answer = new Answer((before, after) -> Optional.ofNullable(before.get(id)));
    return new Action(
        "getAndDelete",
        id,
        db -> answer.give(compound(db).getAndDelete(id).map(Reckoning::ownFields)),
        tx -> {
          Supplier<Optional<T>> taken = actions.apply(tx).getAndDelete(id);
          answer.promise(() -> taken.get().map(Reckoning::ownFields));
        },
        delete(id).effect(),
        answer);
  }

  Action check(K id, Function<C, Condition> condition, Predicate<T> test) {
    Consumer<NetworkTransaction> check = tx -> actions.apply(tx).check(id, condition);
    return new Action(
        "check",
        id,
        db -> db.transaction(check),
        check,
        model ->
            Reference.require(
                model.get(id) != null && test.test(model.get(id)), ConditionFailedException.class));
  }

  Action delete(K id) {
    return new Action(
        "delete",
        id,
        db -> store.apply(db).delete(id),
        tx -> actions.apply(tx).delete(id),
        model -> model.entities().remove(id));
  }

  Call putAll(List<T> values) {
    return Call.bulk(
        "putAll", values.stream().map(this::put).toList(), db -> store.apply(db).putAll(values));
  }

  Call deleteAll(List<K> ids) {
    return Call.bulk(
        "deleteAll", ids.stream().map(this::delete).toList(), db -> store.apply(db).deleteAll(ids));
  }

  @SuppressWarnings("unchecked") // Each of these stores is both.
  private CompoundStore<T, K, U, C> compound(NetworkTable db) {
    return (CompoundStore<T, K, U, C>) store.apply(db);
  }

  private T existing(Reference model, K id) {
    Reference.require(model.get(id) != null, NotFoundException.class);
    return model.get(id);
  }

  private void write(Reference model, K id, T value) {
    model.entities().put(id, asStored.apply(model.get(id), value));
  }

  private static long versionOf(Object value) {
    if (value instanceof Team team) {
      return team.version();
    }
    return value instanceof Person person ? person.version() : 0;
  }
}
