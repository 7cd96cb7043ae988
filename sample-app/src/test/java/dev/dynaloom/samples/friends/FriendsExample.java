package dev.dynaloom.samples.friends;

import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Three people, a cafeteria, and four links. */
public final class FriendsExample implements Example {
  static final UserKey ROSS = UserKey.of(1);
  static final UserKey RACHEL = UserKey.of(2);
  static final UserKey MONICA = UserKey.of(3);
  private static final LocalDate PILOT = LocalDate.of(1994, 9, 24);
  private static final Sibling SIBLING = new Sibling(1, 3, PILOT);
  private static final Friendship FRIENDSHIP = new Friendship(2, 3, PILOT);
  private static final Marriage MARRIAGE = new Marriage(1, 2, LocalDate.of(1999, 5, 20), 1L);
  private static final Meeting MEETING = new Meeting(1, 2, 1);

  final FriendsTable db;

  public FriendsExample(Stage stage) {
    db = FriendsTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.user().putAll(List.of(new User(1, "Ross"), new User(2, "Rachel"), new User(3, "Monica")));
    db.location().create(new Location(1, "Cafeteria"));
    db.sibling().link(SIBLING);
    db.friendship().link(FRIENDSHIP);
    db.marriage().link(MARRIAGE);
    db.meeting().link(MEETING);
  }

  @Override
  public List<Question> questions() {
    UserWithEdges everything =
        new UserWithEdges(
            Optional.of(new User(1, "Ross")),
            List.of(),
            List.of(MARRIAGE),
            List.of(MEETING),
            List.of(SIBLING));
    return List.of(
        Question.list("Whom Ross married", db.marriage().from(ROSS), List.of(MARRIAGE)),
        Question.list(
            "Monica's siblings", db.sibling().from(MONICA), List.of(new Sibling(3, 1, PILOT))),
        Question.list("Rachel's friends", db.friendship().from(RACHEL), List.of(FRIENDSHIP)),
        Question.list(
            "Whom Ross met at the cafeteria",
            db.meeting().from(ROSS).via(LocationKey.of(1)),
            List.of(MEETING)),
        Question.list(
            "Where Ross met Rachel", db.meeting().from(ROSS).to(RACHEL), List.of(MEETING)),
        Question.of(
            "The predicate catalogue",
            db::predicates,
            List.of("Friend", "Married", "MeetingPlace", "Sibling")),
        // A link with a qualifier has two rows at each end, and is returned once.
        Question.of("Everything about Ross", () -> db.user().withEdges(ROSS).get(), everything)
            .withSpareRows(1));
  }
}
