package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.CallTimeoutException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.request.Requests;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Sends one planned request until it is known to be applied or refused, or cannot be known. */
final class Sender {
  /** How a request ended. */
  sealed interface Answer {}

  /** The row is the updated or the deleted one, if it was asked for. */
  record Applied(@Nullable Map<String, AttributeValue> row) implements Answer {}

  /** Nothing was written, because of these rows; empty stands for an absent one. */
  record Refused(Map<RowWrite, Optional<Map<String, AttributeValue>>> rows) implements Answer {}

  private static final Answer APPLIED = new Applied(null);

  private final Session session;
  private final Attempts attempts;
  private final List<RowWrite> rows;
  private final String rev;
  private final boolean returnRow;
  private final boolean transactional;
  private @Nullable String token;

  /** The failure that left it open whether an earlier send was applied. */
  private @Nullable RuntimeException doubt;

  /** The {@code rev} is that of the first row. */
  Sender(Session session, Attempts attempts, List<RowWrite> rows, String rev, boolean returnRow) {
    this.session = session;
    this.attempts = attempts;
    this.rows = rows;
    this.rev = rev;
    this.returnRow = returnRow;
    this.transactional = rows.size() > 1 || rows.get(0).kind() == RowWrite.Kind.CHECK;
  }

  Op<Answer> send() {
    return request().recover(this::failed);
  }

  private Op<Answer> request() {
    if (transactional) {
      token = token == null ? UUID.randomUUID().toString() : token;
      return attempts
          .send(Api.TRANSACT_WRITE_ITEMS, WriteRequests.transaction(session, rows, token))
          .map(response -> APPLIED);
    }
    RowWrite row = rows.get(0);
    return switch (row.kind()) {
      case PUT -> attempts.send(Api.PUT_ITEM, WriteRequests.put(row)).map(response -> APPLIED);
      case DELETE ->
          attempts
              .send(Api.DELETE_ITEM, WriteRequests.delete(row, returnRow))
              .map(
                  response -> new Applied(response.hasAttributes() ? response.attributes() : null));
      default ->
          attempts
              .send(Api.UPDATE_ITEM, WriteRequests.update(row, returnRow))
              .map(
                  response -> new Applied(response.hasAttributes() ? response.attributes() : null));
    };
  }

  private Op<Answer> failed(RuntimeException failure) {
    if (failure instanceof TransactionCanceledException cancelled) {
      return cancelled(cancelled);
    }
    boolean lost = Failures.isAnswerLost(failure);
    if (lost || Failures.followsLostAnswer(failure)) {
      doubt = failure;
    }
    if (failure instanceof ConditionalCheckFailedException refusal) {
      return Op.done(refused(refusal.hasItem() ? refusal.item() : null));
    }
    if (lost && !transactional && rows.get(0).resend().compareTo(RowWrite.Resend.LOOK) >= 0) {
      return look();
    }
    if (lost || Failures.isTurnedAway(failure)) {
      return again(failure);
    }
    // An invalid request was as invalid the first time.
    throw doubt == null || isInvalid(failure) ? explained(failure) : unknown(failure);
  }

  /**
   * A failed condition proves that no earlier send with this token succeeded. Throttling does not.
   */
  private Op<Answer> cancelled(TransactionCanceledException failure) {
    Map<RowWrite, Optional<Map<String, AttributeValue>>> refusals = new HashMap<>();
    List<CancellationReason> reasons = failure.cancellationReasons();
    for (int i = 0; i < reasons.size(); i++) {
      CancellationReason reason = reasons.get(i);
      if ("ConditionalCheckFailed".equals(reason.code())) {
        refusals.put(
            rows.get(i),
            reason.hasItem() && !reason.item().isEmpty()
                ? Optional.of(reason.item())
                : Optional.empty());
      } else if (isAboutSize(reason.message())) {
        throw tooLarge(rows.get(i), failure);
      }
    }
    if (!refusals.isEmpty()) {
      return Op.done(new Refused(refusals));
    }
    if (!Failures.isTurnedAway(failure)) {
      throw failure;
    }
    doubt = Failures.followsLostAnswer(failure) ? failure : doubt;
    token = doubt == null ? null : token;
    return again(failure);
  }

  private Answer refused(@Nullable Map<String, AttributeValue> stored) {
    RowWrite row = rows.get(0);
    Map<String, AttributeValue> present = stored == null || stored.isEmpty() ? null : stored;
    if (isOwn(present) || (doubt != null && row.resend() != RowWrite.Resend.FREELY)) {
      return judge(present);
    }
    return new Refused(Map.of(row, Optional.ofNullable(present)));
  }

  private Op<Answer> look() {
    if (returnsDeleted()) {
      throw unknown(doubt);
    }
    return RowReads.one(rows.get(0).session(), attempts.name(), rows.get(0).key(), true)
        .then(
            stored -> Op.done(judge(stored.orElse(null))),
            failure -> {
              throw unknown(failure);
            });
  }

  /** Another writer's row proves nothing, as ours may have come before it. */
  private Answer judge(@Nullable Map<String, AttributeValue> stored) {
    boolean deletes = rows.get(0).kind() == RowWrite.Kind.DELETE;
    if (deletes ? stored == null && !returnsDeleted() : isOwn(stored)) {
      return new Applied(stored);
    }
    throw unknown(doubt);
  }

  /** That the row is gone says neither what it held, nor which caller has got that. */
  private boolean returnsDeleted() {
    return rows.get(0).handsOver();
  }

  private boolean isOwn(@Nullable Map<String, AttributeValue> stored) {
    AttributeValue storedRev = stored == null ? null : stored.get(Bookkeeping.REV);
    return storedRev != null && rev.equals(storedRev.s());
  }

  private Op<Answer> again(RuntimeException failure) {
    if (!attempts.mayRetry()) {
      throw doubt == null ? attempts.gaveUp(failure) : unknown(failure);
    }
    return attempts
        .backOff()
        .then(
            waited -> send(),
            interrupted -> {
              throw doubt == null ? interrupted : unknown(interrupted);
            });
  }

  private RuntimeException explained(RuntimeException failure) {
    if (!isInvalid(failure)) {
      String tables =
          rows.stream()
              .map(row -> row.session().table())
              .distinct()
              .collect(Collectors.joining(" or "));
      return new Requests(tables, session.options()).explained(failure);
    }
    // The check before sending leaves out keys and expressions.
    if (transactional && String.valueOf(failure.getMessage()).matches("(?s).*\\b4 ?MB.*")) {
      return new TooLargeException(
          "The transaction is larger than the 4 MB that DynamoDB allows", failure);
    }
    return isAboutSize(failure.getMessage()) ? tooLarge(rows.get(0), failure) : failure;
  }

  private OutcomeUnknownException unknown(@Nullable RuntimeException cause) {
    return new OutcomeUnknownException(
        "The answer to "
            + attempts.name()
            + " of "
            + rows.get(0).owner()
            + (cause instanceof CallTimeoutException
                ? " did not come within the timeout, so it may or may not have been applied"
                : " was lost, and the table does not show whether it was applied"),
        cause);
  }

  private static boolean isInvalid(RuntimeException failure) {
    return failure instanceof AwsServiceException service
        && service.awsErrorDetails() != null
        && "ValidationException".equals(service.awsErrorDetails().errorCode());
  }

  private static boolean isAboutSize(@Nullable String message) {
    return message != null && message.contains("Item size");
  }

  private static TooLargeException tooLarge(RowWrite row, RuntimeException cause) {
    return new TooLargeException(
        row.owner() + " would be larger than the 400 KB that DynamoDB allows", cause);
  }
}
