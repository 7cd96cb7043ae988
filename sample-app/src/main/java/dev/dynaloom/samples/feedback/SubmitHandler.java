package dev.dynaloom.samples.feedback;

import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** The Lambda function that stores a rating. Its handler is {@code SubmitHandler::handle}. */
public final class SubmitHandler {
  private final FeedbackTable db;
  private final Clock clock;

  /** Called by Lambda, whose environment gives the region and the credentials. */
  public SubmitHandler() {
    this(FeedbackTable.on(DynamoDbClient.create()), Clock.systemUTC());
  }

  SubmitHandler(FeedbackTable db, Clock clock) {
    this.db = db;
    this.clock = clock;
  }

  /** Stores the rating in a submitted form, and returns its id. */
  public String handle(Map<String, String> form) {
    Rating rating =
        new Rating(
            UUID.randomUUID(),
            required(form, "staffId"),
            clock.instant(),
            stars(form),
            form.getOrDefault("comment", ""),
            required(form, "name"),
            required(form, "email"));
    return db.rating().create(rating).id().toString();
  }

  private static int stars(Map<String, String> form) {
    String stars = required(form, "stars");
    if (!stars.matches("[1-5]")) {
      throw new IllegalArgumentException("stars must be 1 to 5, not " + stars);
    }
    return Integer.parseInt(stars);
  }

  private static String required(Map<String, String> form, String field) {
    String value = form.get(field);
    if (value == null || value.isBlank()) {
      throw new IllegalArgumentException("The form has no " + field);
    }
    return value;
  }
}
