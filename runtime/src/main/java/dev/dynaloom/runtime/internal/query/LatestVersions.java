package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads the newest rows of a history. */
public final class LatestVersions {
  private LatestVersions() {}

  /** The last {@code limit} rows of a history, the draft included, newest first. */
  private static Op<List<Map<String, AttributeValue>>> last(
      Session session, TypeLayout type, Map<String, AttributeValue> id, int limit) {
    return history(session, type, id)
        .with(options -> options.withDescending().withLimit(limit))
        .rows();
  }

  /** The first rows of a history, expired ones too, oldest first. */
  public static Op<List<Map<String, AttributeValue>>> first(
      Session session, TypeLayout type, Map<String, AttributeValue> id, int limit) {
    return history(session.seeingExpired(), type, id)
        .with(options -> options.withLimit(limit))
        .rows();
  }

  private static Selection history(
      Session session, TypeLayout type, Map<String, AttributeValue> id) {
    RowLayout kind = HistoryRows.kind(type);
    PatternLayout pattern =
        PatternLayout.query(
            kind.kind(),
            List.of(kind.kind()),
            kind.key(),
            type.id(),
            List.of(HistoryRows.versionOf(type)));
    return Selection.of(session, pattern, SdkForm.INSTANCE.values(id))
        .with(QueryOptions::withConsistent);
  }

  /** The live draft, or else the last version if that is live. */
  public static Op<Optional<Map<String, AttributeValue>>> newest(
      Session session, Binding binding, Map<String, AttributeValue> id) {
    TypeLayout type = binding.type();
    if (type.ttl() == null) {
      return last(session, type, id, 1).map(rows -> rows.stream().findFirst());
    }
    return last(session.seeingExpired(), type, id, 2)
        .map(
            rows ->
                rows.stream()
                    .filter(
                        row ->
                            HistoryRows.kindOf(row) != HistoryEntry.Kind.DRAFT
                                || !session.isExpired(row))
                    .findFirst()
                    .filter(row -> !session.isExpired(row)))
        .then(
            newest ->
                newest.isPresent() && HistoryRows.kindOf(newest.get()) == HistoryEntry.Kind.WRITTEN
                    ? isLive(session, binding, id).map(live -> newest.filter(row -> live))
                    : Op.done(newest));
  }

  /**
   * Once DynamoDB has removed an expired last version, only the value's absence shows that there
   * was one. A role that may read only the history must do with what that shows.
   */
  private static Op<Boolean> isLive(
      Session session, Binding binding, Map<String, AttributeValue> id) {
    return RowReads.one(
            session, HistoryRows.kind(binding.type()).kind(), binding.rowKeyOf(id), true)
        .map(main -> main.filter(row -> binding.owns(row) && !session.isExpired(row)).isPresent())
        .recover(Failures.ifDenied(true));
  }

  /** The highest committed version, or 0. */
  public static Op<Long> lastVersion(
      Session session, Binding binding, Map<String, AttributeValue> id) {
    return last(session.seeingExpired(), binding.type(), id, 2)
        .map(
            rows ->
                rows.stream()
                    .filter(row -> HistoryRows.kindOf(row) != HistoryEntry.Kind.DRAFT)
                    .mapToLong(
                        row -> AttributeValues.count(row, HistoryRows.versionOf(binding.type())))
                    .max()
                    .orElse(0));
  }
}
