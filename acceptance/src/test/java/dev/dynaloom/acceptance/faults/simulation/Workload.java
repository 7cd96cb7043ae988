package dev.dynaloom.acceptance.faults.simulation;

import static dev.dynaloom.acceptance.faults.simulation.Entities.CLUBS;
import static dev.dynaloom.acceptance.faults.simulation.Entities.NOTES;
import static dev.dynaloom.acceptance.faults.simulation.Entities.PEOPLE;
import static dev.dynaloom.acceptance.faults.simulation.Entities.PLACES;
import static dev.dynaloom.acceptance.faults.simulation.Entities.TICKETS;

import dev.dynaloom.acceptance.faults.Club;
import dev.dynaloom.acceptance.faults.ClubKey;
import dev.dynaloom.acceptance.faults.Note;
import dev.dynaloom.acceptance.faults.NoteKey;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.Place;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.acceptance.faults.Ticket;
import dev.dynaloom.acceptance.faults.TicketConditions;
import dev.dynaloom.acceptance.faults.TicketKey;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ItemKey;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Makes up calls, on so few items that they often meet. */
record Workload(Dice dice, Reference model, Polls polls) {
  static final List<String> EMAILS = List.of("a@example.com", "b@example.com", "c@example.com");
  static final List<String> TOPICS = List.of("red", "green");

  Call next() {
    int kind = dice.below(100);
    if (kind < 66) {
      return Call.single(action());
    }
    if (kind < 80) {
      return Call.transaction(dice.distinct(this::action, Action::key));
    }
    if (kind < 89) {
      return bulk();
    }
    return kind < 96 ? renameInSteps() : deleteWithEdges(node());
  }

  static Call deleteWithEdges(ItemKey<?> node) {
    return Call.deleteWithEdges(
        node,
        db -> {
          if (node instanceof PersonKey person) {
            db.person().deleteWithEdges(person);
          } else if (node instanceof ClubKey club) {
            db.club().deleteWithEdges(club);
          } else {
            db.place().deleteWithEdges((PlaceKey) node);
          }
        });
  }

  private Action action() {
    ItemKey<?> node = node();
    // Without its nodes, nearly every link would be refused.
    if (model.get(node) == null && dice.flip()) {
      return node instanceof PersonKey key
          ? PEOPLE.create(person(key.id()))
          : node instanceof ClubKey key
              ? CLUBS.create(new Club(key.id(), dice.name()))
              : PLACES.create(new Place(((PlaceKey) node).id(), 0));
    }
    return switch (dice.below(21)) {
      case 0, 1, 2 -> onPerson(PersonKey.of(dice.id()));
      case 3 -> onClub(ClubKey.of(dice.id()));
      case 4 -> onPlace(PlaceKey.of(dice.id()));
      case 5, 6 -> onTicket(TicketKey.of(dice.id()));
      case 7 -> onNote(NoteKey.of(dice.id()));
      case 8, 9, 10, 11, 12 -> polls.next(dice.id());
      default -> onLink(link(dice.pick(Form.all())));
    };
  }

  private Action onPerson(PersonKey key) {
    String email = dice.pick(EMAILS);
    return switch (dice.below(12)) {
      case 0 -> PEOPLE.create(person(key.id()));
      case 1 -> PEOPLE.put(person(key.id()));
      case 2, 3 -> rename(key, dice.name());
      case 4, 5 ->
          PEOPLE.update(
              key, c -> c.email(email), p -> new Person(p.id(), p.name(), email, p.karma(), 0));
      case 6 ->
          PEOPLE.update(
              key, c -> c.removeEmail(), p -> new Person(p.id(), p.name(), null, p.karma(), 0));
      case 7 ->
          PEOPLE.update(
              key,
              c -> c.addKarma(1),
              p -> new Person(p.id(), p.name(), p.email(), p.karma() + 1, 0));
      case 8 ->
          PEOPLE.upsert(
              person(key.id()),
              c -> c.addKarma(1),
              p -> new Person(p.id(), p.name(), p.email(), p.karma() + 1, 0));
      case 9 ->
          PEOPLE.putIf(
              person(key.id()), c -> c.email().isAbsent(), p -> p == null || p.email() == null);
      case 10 -> PEOPLE.getAndDelete(key);
      default -> PEOPLE.delete(key);
    };
  }

  private Action onClub(ClubKey key) {
    return switch (dice.below(4)) {
      case 0 -> CLUBS.put(new Club(key.id(), dice.name()));
      case 1 -> CLUBS.delete(key);
      default -> rename(key, dice.name());
    };
  }

  private Action onPlace(PlaceKey key) {
    return switch (dice.below(7)) {
      case 0 -> PLACES.put(new Place(key.id(), dice.amount()));
      case 1 -> PLACES.delete(key);
      case 2, 3 ->
          PLACES.upsert(
              new Place(key.id(), 0),
              c -> c.addVisitors(1),
              p -> new Place(p.id(), p.visitors() + 1));
      case 4 -> PLACES.getAndDelete(key);
      default ->
          PLACES.update(key, c -> c.addVisitors(1), p -> new Place(p.id(), p.visitors() + 1));
    };
  }

  private Action onTicket(TicketKey key) {
    Ticket other = ticket(key.id());
    Function<TicketConditions, Condition> open = c -> c.status().eq(Ticket.Status.OPEN);
    Predicate<Ticket> isOpen = t -> t.status() == Ticket.Status.OPEN;
    return switch (dice.below(12)) {
      case 0 -> TICKETS.create(other);
      case 1 -> TICKETS.put(other);
      case 2 ->
          TICKETS.update(
              key,
              c -> c.status(other.status()),
              t -> new Ticket(t.id(), t.owner(), other.status(), t.priority(), t.votes()));
      case 3 ->
          TICKETS.update(
              key,
              c -> c.addPriority(1),
              t -> new Ticket(t.id(), t.owner(), t.status(), t.priority() + 1, t.votes()));
      case 4 ->
          TICKETS.updateIf(
              key,
              open,
              isOpen,
              c -> c.addVotes(1),
              t -> new Ticket(t.id(), t.owner(), t.status(), t.priority(), t.votes() + 1));
      case 5 ->
          TICKETS.update(
              key,
              c -> c.owner(other.owner()).status(other.status()).priority(other.priority()),
              t -> new Ticket(t.id(), other.owner(), other.status(), other.priority(), t.votes()));
      case 6 -> TICKETS.check(key, open, isOpen);
      case 7 -> TICKETS.putIf(other, open, t -> t != null && isOpen.test(t));
      case 8, 9 ->
          TICKETS.upsert(
              other,
              c -> c.addVotes(1),
              t -> new Ticket(t.id(), t.owner(), t.status(), t.priority(), t.votes() + 1));
      case 10 -> TICKETS.getAndDelete(key);
      default -> TICKETS.delete(key);
    };
  }

  private Action onNote(NoteKey key) {
    String topic = dice.pick(TOPICS);
    String text = dice.name();
    return switch (dice.below(6)) {
      case 0 -> NOTES.create(new Note(key.id(), topic, text));
      case 1 -> NOTES.put(new Note(key.id(), topic, text));
      case 2 -> NOTES.update(key, c -> c.topic(topic), n -> new Note(n.id(), topic, n.text()));
      case 3 -> NOTES.update(key, c -> c.removeTopic(), n -> new Note(n.id(), null, n.text()));
      case 4 -> NOTES.update(key, c -> c.text(text), n -> new Note(n.id(), n.topic(), text));
      default -> NOTES.delete(key);
    };
  }

  private Action onLink(Link link) {
    Links<?, ?, ?> links = new Links<>(link.form());
    return switch (dice.below(11)) {
      case 0, 1, 2 -> links.link(link, dice.amount());
      case 3, 4 -> links.put(link, dice.amount());
      case 5, 6 -> links.addWeight(link, dice.amount());
      case 7, 8 -> links.upsert(link, dice.amount());
      case 9 -> links.getAndDelete(link);
      default -> links.unlink(link);
    };
  }

  private Call bulk() {
    List<Long> ids = dice.distinct(dice::id, id -> id);
    Form<?, ?, ?> form = dice.pick(Form.all());
    List<Link> links = dice.distinct(() -> link(form).canonical(), link -> link);
    return switch (dice.below(9)) {
      case 0 -> PEOPLE.putAll(ids.stream().map(this::person).toList());
      case 1 -> CLUBS.putAll(ids.stream().map(id -> new Club(id, dice.name())).toList());
      case 2 -> TICKETS.putAll(ids.stream().map(this::ticket).toList());
      case 3 -> NOTES.deleteAll(ids.stream().map(NoteKey::of).toList());
      case 4, 5 -> new Links<>(form).unlinkAll(links);
      default -> new Links<>(form).putAll(links, dice.amount());
    };
  }

  private Call renameInSteps() {
    String name = dice.name();
    if (dice.flip()) {
      PersonKey key = PersonKey.of(dice.id());
      return Call.inSteps(
          rename(key, name), db -> db.person().updateInSteps(key, c -> c.name(name)));
    }
    ClubKey key = ClubKey.of(dice.id());
    return Call.inSteps(rename(key, name), db -> db.club().updateInSteps(key, c -> c.title(name)));
  }

  private static Action rename(PersonKey key, String name) {
    return PEOPLE.update(
        key, c -> c.name(name), p -> new Person(p.id(), name, p.email(), p.karma(), 0));
  }

  private static Action rename(ClubKey key, String title) {
    return CLUBS.update(key, c -> c.title(title), club -> new Club(club.id(), title));
  }

  /** At the version that a caller would have read just now. */
  private Person person(long id) {
    Person current = model.get(PersonKey.of(id));
    return new Person(
        id,
        dice.name(),
        dice.flip() ? dice.pick(EMAILS) : null,
        dice.amount(),
        current == null ? 0 : current.version());
  }

  private Ticket ticket(long id) {
    return new Ticket(
        id,
        dice.id(),
        dice.pick(List.of(Ticket.Status.values())),
        dice.below(25) - 5,
        dice.amount());
  }

  private Link link(Form<?, ?, ?> form) {
    return new Link(form, dice.id(), dice.id(), form.equals(Form.MEETING) ? dice.id() : 0);
  }

  private ItemKey<?> node() {
    return dice.pick(
        List.<ItemKey<?>>of(
            PersonKey.of(dice.id()), ClubKey.of(dice.id()), PlaceKey.of(dice.id())));
  }
}
