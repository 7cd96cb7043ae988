package dev.dynaloom.acceptance.upgrades;

import dev.dynaloom.acceptance.upgrades.original.DeskKey;
import dev.dynaloom.acceptance.upgrades.original.Office.Badge;
import dev.dynaloom.acceptance.upgrades.original.Office.Desk;
import dev.dynaloom.acceptance.upgrades.original.Office.Level;
import dev.dynaloom.acceptance.upgrades.original.Office.Person;
import dev.dynaloom.acceptance.upgrades.original.Office.Seat;
import dev.dynaloom.acceptance.upgrades.original.OfficeTable;
import dev.dynaloom.acceptance.upgrades.original.PersonChanges;
import dev.dynaloom.acceptance.upgrades.original.PersonKey;
import dev.dynaloom.acceptance.upgrades.original.SeatKey;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.function.Consumer;

/** What the tests have the first release do. Its classes have the names of the later ones. */
final class OldOffice {
  final OfficeTable db;

  OldOffice(Sandbox sandbox) {
    db = OfficeTable.on(sandbox.client(), sandbox.name());
  }

  void hire(long id, String name) {
    db.person().create(new Person(id, name, Level.TRAINEE, "red", 0));
  }

  Person person(long id) {
    return db.person().get(PersonKey.of(id)).orElseThrow();
  }

  void update(long id, Consumer<PersonChanges> changes) {
    db.person().update(PersonKey.of(id), changes);
  }

  void draft(long id, Consumer<PersonChanges> changes) {
    db.person().updateDraft(PersonKey.of(id), changes);
  }

  void commit(long id) {
    db.person().commitDraft(PersonKey.of(id));
  }

  void putDesk(long id, int floor, String kind) {
    db.desk().put(new Desk(id, floor, kind, "0000"));
  }

  Desk desk(long id) {
    return db.desk().get(DeskKey.of(id)).orElseThrow();
  }

  void seat(long person, long desk, int hour, int minute) {
    db.seat().put(new Seat(person, desk, hour, minute, false));
  }

  /** In a transaction, so that it reads nothing if it can. */
  void moveSeat(long person, long desk, int hour) {
    db.transaction(tx -> tx.seat().update(SeatKey.of(person, desk), seat -> seat.hour(hour)));
  }

  List<Integer> hoursAt(long desk) {
    return db.seat().to(DeskKey.of(desk)).list().stream().map(Seat::hour).toList();
  }

  void putBadge(long id, String name) {
    db.badge().put(new Badge(id, name));
  }
}
