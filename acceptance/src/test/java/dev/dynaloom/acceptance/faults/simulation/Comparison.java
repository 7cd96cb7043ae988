package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Annex.Poll;
import dev.dynaloom.acceptance.faults.AnnexTable;
import dev.dynaloom.acceptance.faults.Club;
import dev.dynaloom.acceptance.faults.ClubKey;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Note;
import dev.dynaloom.acceptance.faults.NoteKey;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.Place;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.acceptance.faults.Ticket;
import dev.dynaloom.acceptance.faults.TicketKey;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Asks the table every question that the model can answer. */
record Comparison(NetworkTable db, AnnexTable annex, Sandbox sandbox, Reference model) {
  void assertEqual() {
    compareEntities(Entities.PEOPLE, Person.class, PersonKey::of);
    compareEntities(Entities.CLUBS, Club.class, ClubKey::of);
    compareEntities(Entities.PLACES, Place.class, PlaceKey::of);
    compareEntities(Entities.TICKETS, Ticket.class, TicketKey::of);
    compareEntities(Entities.NOTES, Note.class, NoteKey::of);
    comparePatterns();
    compareListings();
    compareCounts();
    comparePolls();
    int entities =
        model.entities().size()
            - model.all(Poll.class).size()
            - new Reckoning(model).values().size();
    long lookups = model.all(Note.class).stream().filter(note -> note.topic() != null).count();
    long edgeRows = model.weights().keySet().stream().mapToInt(Link::rows).sum();
    assertThat(sandbox.keys())
        .hasSize((int) (entities + model.emails().size() + lookups + edgeRows));
    assertThat(db.audit().findings()).isEmpty();
  }

  private <T, K extends ItemKey<T>> void compareEntities(
      Entities<T, K, ?, ?> entities, Class<T> type, LongFunction<K> key) {
    assertThat(entities.store().apply(db).getAll(ids().mapToObj(key).toList()).values())
        .containsExactlyInAnyOrderElementsOf(model.all(type));
  }

  private void comparePatterns() {
    for (String email : Workload.EMAILS) {
      assertThat(db.person().getByEmail(email))
          .isEqualTo(
              where(Person.class, person -> email.equals(person.email())).stream().findAny());
    }
    for (String topic : Workload.TOPICS) {
      assertThat(db.note().byTopic(topic).list())
          .containsExactlyInAnyOrderElementsOf(
              where(Note.class, note -> topic.equals(note.topic())));
    }
    ids()
        .forEach(
            owner ->
                assertThat(db.ticket().byOwner(owner).list())
                    .containsExactlyInAnyOrderElementsOf(
                        where(Ticket.class, ticket -> ticket.owner() == owner))
                    .isSortedAccordingTo(
                        Comparator.comparing((Ticket ticket) -> ticket.status().name())
                            .thenComparing(Ticket::priority)));
    assertThat(db.ticket().open().list())
        .containsExactlyInAnyOrderElementsOf(
            where(Ticket.class, ticket -> ticket.status() == Ticket.Status.OPEN))
        .isSortedAccordingTo(Comparator.comparing(Ticket::priority));
  }

  private void comparePolls() {
    assertThat(annex.poll().recent(Polls.BOARD).list())
        .containsExactlyInAnyOrderElementsOf(model.all(Poll.class))
        .isSortedAccordingTo(Comparator.comparing(Poll::updatedAt).reversed());
    for (String code : Polls.CODES) {
      assertThat(annex.poll().getByCode(code))
          .isEqualTo(
              where(Poll.class, poll -> poll.open() && poll.code().equals(code)).stream()
                  .findAny());
    }
    assertThat(annex.audit().findings()).isEmpty();
  }

  private void compareListings() {
    compare(Form.FRIENDSHIP, id -> db.friendship().from(PersonKey.of(id)));
    compare(Form.FOLLOW, id -> db.follow().from(PersonKey.of(id)));
    compare(Form.FOLLOW, id -> db.follow().to(PersonKey.of(id)));
    compare(Form.MEMBERSHIP, id -> db.membership().from(PersonKey.of(id)));
    compare(Form.MEMBERSHIP, id -> db.membership().to(ClubKey.of(id)));
    compare(Form.LIKE, id -> db.like().from(PersonKey.of(id)));
    compare(Form.LIKE, id -> db.like().to(ClubKey.of(id)));
    compare(Form.VISIT, id -> db.visit().from(PersonKey.of(id)));
    compare(Form.MEETING, id -> db.meeting().from(PersonKey.of(id)));
    compare(Form.GLANCE, id -> db.glance().from(PersonKey.of(id)));
    compare(Form.GLANCE, id -> db.glance().to(PlaceKey.of(id)));
  }

  /** The listings at all nodes together hold each link once, and a symmetric one from each end. */
  private void compare(Form<?, ?, ?> form, LongFunction<QueryResults<?>> listing) {
    Set<Object> expected = new HashSet<>();
    model
        .weights()
        .forEach(
            (link, weight) -> {
              if (link.form().equals(form)) {
                expected.add(form.maker().make(link, weight, model::nameOf));
                expected.add(
                    form.maker()
                        .make(form.isSymmetric() ? link.reversed() : link, weight, model::nameOf));
              }
            });
    assertThat(ids().mapToObj(listing).<Object>flatMap(QueryResults::stream))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private void compareCounts() {
    for (ItemKey<?> node : model.entities().keySet()) {
      if (node instanceof PersonKey person) {
        assertThat(db.person().edgeCounts(person).total()).isEqualTo(model.edgesAt(node));
      } else if (node instanceof ClubKey club) {
        assertThat(db.club().edgeCounts(club).total()).isEqualTo(model.edgesAt(node));
      } else if (node instanceof PlaceKey place) {
        assertThat(db.place().edgeCounts(place).total()).isEqualTo(model.edgesAt(node));
      }
    }
  }

  private <T> List<T> where(Class<T> type, Predicate<T> test) {
    return model.all(type).stream().filter(test).toList();
  }

  private static LongStream ids() {
    return LongStream.rangeClosed(1, Dice.IDS);
  }
}
