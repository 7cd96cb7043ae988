package dev.dynaloom.samples.feedback;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Ratings of two members of staff. */
public final class FeedbackExample implements Example {
  private static final Rating MONDAY = rating(1, "maria", "2024-03-18T10:00:00Z", 5, "Quick");
  private static final Rating TUESDAY = rating(2, "maria", "2024-03-19T15:00:00Z", 2, "Slow");
  private static final Rating OTHER = rating(3, "omar", "2024-03-19T16:00:00Z", 4, "Kind");

  private final FeedbackTable db;

  public FeedbackExample(Stage stage) {
    db = FeedbackTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.rating().putAll(List.of(MONDAY, TUESDAY, OTHER));
  }

  @Override
  public List<Question> questions() {
    Instant tuesday = Instant.parse("2024-03-19T00:00:00Z");
    return List.of(
        Question.list(
            "A manager reads Maria's ratings since Tuesday",
            db.rating().byStaff("maria").at(KeyRange.atLeast(tuesday)),
            List.of(TUESDAY)),
        Question.list(
            "A clerk reads Maria's ratings, without the senders",
            db.rating().unrestricted().byStaff("maria"),
            List.of(withoutSender(MONDAY), withoutSender(TUESDAY))));
  }

  private static RatingUnrestricted withoutSender(Rating r) {
    return new RatingUnrestricted(r.id(), r.staffId(), r.at(), r.stars(), r.comment());
  }

  private static Rating rating(int id, String staff, String at, int stars, String comment) {
    return new Rating(
        new UUID(0, id), staff, Instant.parse(at), stars, comment, "Pat", "pat@example.com");
  }
}
