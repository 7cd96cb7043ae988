package dev.dynaloom.acceptance.patterns;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import java.time.LocalDate;
import java.util.Set;

@Table(
    name = "tagged",
    entities = {Tagged.Recipe.class, Tagged.Rota.class})
interface Tagged {
  record Card(long id, String title) {}

  @Entity
  @AccessPattern(name = "tagged", by = "each(tags)", sortBy = "desc(day)", returns = Card.class)
  record Recipe(@Id long id, String title, String body, LocalDate day, Set<String> tags) {}

  record Shift(long id, String team) {}

  @Entity
  @AccessPattern(name = "ofTeam", by = "team", consistent = true, returns = Shift.class)
  @AccessPattern(
      name = "ofPerson",
      by = {"team", "ignoreCase(each(people))"},
      returns = Shift.class)
  @AccessPattern(name = "inRoom", by = "each(rooms)", shards = 2, returns = Shift.class)
  @AccessPattern(
      name = "inMonth",
      by = {"team", "month(each(days))"},
      returns = Shift.class)
  record Rota(
      @Id long id,
      String team,
      Set<String> people,
      @Nullable Set<Integer> rooms,
      Set<LocalDate> days) {}
}
