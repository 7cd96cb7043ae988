package dev.dynaloom.samples.games;

import static dev.dynaloom.samples.games.Game.Status.DONE;
import static dev.dynaloom.samples.games.Game.Status.IN_PROGRESS;
import static dev.dynaloom.samples.games.Game.Status.PENDING;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.time.LocalDate;
import java.util.List;

/** Bob's games, two of them pending, and one of Bobby's. */
public final class GamesExample implements Example {
  static final Game FROM_CAROL = new Game(4, "Carol", "Bob", PENDING, LocalDate.of(2024, 10, 3));
  static final Game FROM_ALICE = new Game(2, "Alice", "Bob", PENDING, LocalDate.of(2024, 10, 8));
  static final List<Game> GAMES =
      List.of(
          new Game(1, "David", "Bob", DONE, LocalDate.of(2024, 9, 30)),
          FROM_ALICE,
          new Game(3, "Alice", "Bob", IN_PROGRESS, LocalDate.of(2024, 10, 5)),
          FROM_CAROL,
          new Game(5, "Alice", "Bobby", PENDING, LocalDate.of(2024, 10, 4)));

  final GamesTable db;

  public GamesExample(Stage stage) {
    db = GamesTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.game().putAll(GAMES);
  }

  @Override
  public List<Question> questions() {
    KeyRange<LocalDate> firstWeek =
        KeyRange.between(LocalDate.of(2024, 10, 1), LocalDate.of(2024, 10, 7));
    var pendingThatWeek = db.game().byPlayer("Bob").status(PENDING).date(firstWeek);
    return List.of(
        Question.list(
            "Bob's pending games, newest first",
            db.game().byPlayer("Bob").status(PENDING).descending(),
            List.of(FROM_ALICE, FROM_CAROL)),
        Question.list(
            "Bob's pending games in the first week of October",
            pendingThatWeek,
            List.of(FROM_CAROL)));
  }
}
