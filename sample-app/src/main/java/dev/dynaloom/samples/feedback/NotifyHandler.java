package dev.dynaloom.samples.feedback;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.events.StreamsEventResponse;
import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangeEvent;
import dev.dynaloom.runtime.LambdaChangeHandler;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * The Lambda function that the table's stream calls. Its handler is {@code NotifyHandler::handle}.
 */
public final class NotifyHandler {
  private final LambdaChangeHandler changes;

  /** Called by Lambda, whose environment gives the region and the credentials. */
  public NotifyHandler() {
    this(
        FeedbackTable.on(DynamoDbClient.create()),
        rating -> System.out.println(rating.stars() + " stars for " + rating.staffId()));
  }

  NotifyHandler(FeedbackTable db, Consumer<Rating> notify) {
    this.changes = new LambdaChangeHandler(onNewRating(db, notify));
  }

  static ChangeConsumer onNewRating(FeedbackTable db, Consumer<Rating> notify) {
    return db.changeConsumer()
        .withHandler(
            Rating.class,
            event -> {
              if (event.kind() == ChangeEvent.Kind.CREATED) {
                notify.accept(event.value());
              }
            });
  }

  /** Announces each new rating in a batch of stream records. */
  public StreamsEventResponse handle(DynamodbEvent event) {
    return changes.handle(event);
  }
}
