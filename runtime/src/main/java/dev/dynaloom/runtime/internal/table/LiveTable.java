package dev.dynaloom.runtime.internal.table;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTimeToLiveRequest;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexDescription;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;
import software.amazon.awssdk.services.dynamodb.model.TimeToLiveStatus;
import software.amazon.awssdk.services.dynamodb.model.UpdateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateTimeToLiveRequest;

/** Single requests about the table in DynamoDB, and waiting for it. */
public final class LiveTable {
  private static final Duration FIRST_POLL = Duration.ofMillis(200);
  private static final Duration LONGEST_POLL = Duration.ofSeconds(10);
  private static final Duration LONGEST_LAG = Duration.ofMinutes(5);
  private static final Set<String> OUT_OF_SERVICE =
      Set.of("DELETING", "ARCHIVING", "ARCHIVED", "INACCESSIBLE_ENCRYPTION_CREDENTIALS");

  private final Session session;
  private final String name;

  public LiveTable(Session session, String name) {
    this.session = session;
    this.name = name;
  }

  public Op<Optional<TableDescription>> describe() {
    return session
        .requests()
        .send(
            name,
            Api.DESCRIBE_TABLE,
            DescribeTableRequest.builder().tableName(session.table()).build())
        .then(
            response -> Op.done(Optional.of(response.table())),
            failure -> {
              if (failure instanceof ResourceNotFoundException
                  || failure.getCause() instanceof ResourceNotFoundException) {
                return Op.done(Optional.<TableDescription>empty());
              }
              throw failure;
            });
  }

  /** The attribute by which DynamoDB expires this table's rows, if it does. */
  public Op<Optional<String>> ttlAttribute() {
    return session
        .requests()
        .send(
            name,
            Api.DESCRIBE_TIME_TO_LIVE,
            DescribeTimeToLiveRequest.builder().tableName(session.table()).build())
        .map(
            response ->
                Optional.ofNullable(response.timeToLiveDescription())
                    .filter(
                        ttl ->
                            ttl.timeToLiveStatus() == TimeToLiveStatus.ENABLED
                                || ttl.timeToLiveStatus() == TimeToLiveStatus.ENABLING)
                    .map(ttl -> ttl.attributeName()));
  }

  /** Switches expiry on, if the layout needs it and the table has none. */
  public Op<Op.Nothing> enableTtl() {
    String attribute = session.layout().ttlAttribute();
    if (attribute == null) {
      return Op.NOTHING;
    }
    UpdateTimeToLiveRequest request =
        UpdateTimeToLiveRequest.builder()
            .tableName(session.table())
            .timeToLiveSpecification(ttl -> ttl.enabled(true).attributeName(attribute))
            .build();
    return ttlAttribute()
        .then(
            current ->
                current.isPresent()
                    ? Op.NOTHING
                    : unlessRivalDidIt(
                        session.requests().send(name, Api.UPDATE_TIME_TO_LIVE, request),
                        ttlAttribute().map(Optional::isPresent)));
  }

  public Op<Op.Nothing> enableStream() {
    UpdateTableRequest request =
        UpdateTableRequest.builder()
            .tableName(session.table())
            .streamSpecification(Definitions.STREAM)
            .build();
    return update(request, LiveTable::hasStream);
  }

  public Op<Op.Nothing> addIndex(TableDescription table, IndexLayout index) {
    return update(
        Definitions.addIndex(session.table(), table, index),
        now -> globalIndex(now, index).isPresent());
  }

  /** Waits until the table and all its indexes are active. */
  public Op<TableDescription> awaitActive(Duration patience) {
    return await(LiveTable::isActive, "or one of its indexes is still not active", patience);
  }

  static boolean hasStream(TableDescription table) {
    return table.streamSpecification() != null
        && Boolean.TRUE.equals(table.streamSpecification().streamEnabled());
  }

  static Optional<GlobalSecondaryIndexDescription> globalIndex(
      TableDescription table, IndexLayout index) {
    return table.globalSecondaryIndexes().stream()
        .filter(live -> live.indexName().equals(index.name()))
        .findFirst();
  }

  /** For a while after a change, DynamoDB may still describe the table as it was, and as active. */
  private Op<Op.Nothing> update(UpdateTableRequest request, Predicate<TableDescription> isChanged) {
    return unlessRivalDidIt(
            session.requests().send(name, Api.UPDATE_TABLE, request),
            describe().map(table -> table.filter(isChanged).isPresent()))
        .then(sent -> await(isChanged, "still does not show the change", LONGEST_LAG))
        .discard();
  }

  private Op<TableDescription> await(
      Predicate<TableDescription> isReady, String complaint, Duration patience) {
    Op<Optional<TableDescription>> look =
        describe()
            .map(
                table -> {
                  table.ifPresent(this::requireInService);
                  return table.filter(isReady);
                });
    return poll(look, complaint, patience);
  }

  /** Waiting does not help a table that is being deleted, is archived, or has lost its key. */
  void requireInService(TableDescription table) {
    if (OUT_OF_SERVICE.contains(table.tableStatusAsString())) {
      throw new DynaloomException(
          "Table %s is %s, so %s cannot go on"
              .formatted(session.table(), table.tableStatusAsString(), name));
    }
  }

  /** Runs {@code look} at growing intervals until it gives something. */
  <T> Op<T> poll(Op<Optional<T>> look, String complaint, Duration patience) {
    return poll(look, complaint, patience, Duration.ZERO);
  }

  private <T> Op<T> poll(
      Op<Optional<T>> look, String complaint, Duration patience, Duration waited) {
    return look.then(
        found -> {
          if (found.isPresent()) {
            return Op.done(found.get());
          }
          if (waited.compareTo(patience) > 0) {
            throw new DynaloomException(
                "Table %s %s after %s minutes. Call %s again to wait on"
                    .formatted(session.table(), complaint, patience.toMinutes(), name));
          }
          Duration pause = Collections.min(List.of(waited.plus(FIRST_POLL), LONGEST_POLL));
          return Op.pause(pause)
              .then(paused -> poll(look, complaint, patience, waited.plus(pause)));
        });
  }

  private static boolean isActive(TableDescription table) {
    return table.tableStatus() == TableStatus.ACTIVE
        && table.globalSecondaryIndexes().stream()
            .allMatch(index -> index.indexStatus() == IndexStatus.ACTIVE);
  }

  /**
   * Several instances of an application may start at once, and only one of their requests succeeds.
   */
  private static Op<Op.Nothing> unlessRivalDidIt(Op<?> change, Op<Boolean> isDone) {
    return change
        .discard()
        .recover(
            failure ->
                isDone.then(
                    done -> {
                      if (!done) {
                        throw failure;
                      }
                      return Op.NOTHING;
                    }));
  }
}
