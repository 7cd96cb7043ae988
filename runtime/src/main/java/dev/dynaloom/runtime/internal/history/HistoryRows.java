package dev.dynaloom.runtime.internal.history;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes and reads history rows. The draft is among them, under the highest version that the key can
 * hold, so that one descending query finds the newest entry of either kind. Its version attribute
 * is that of the version it builds on.
 */
public final class HistoryRows {
  private HistoryRows() {}

  public static boolean areKept(TypeLayout type) {
    for (RowLayout row : type.rows()) {
      if (row.role() == RowLayout.Role.HISTORY) {
        return true;
      }
    }
    return false;
  }

  /** The version in the key of the draft. */
  public static long draftVersion(TypeLayout type) {
    boolean isInt =
        kind(type).key().templates().stream()
            .flatMap(template -> template.fields().stream())
            .anyMatch(
                field ->
                    field.attribute().equals(type.version()) && field.type() == ScalarType.INT);
    return isInt ? Integer.MAX_VALUE : Long.MAX_VALUE;
  }

  public static RowKey key(
      Binding<?, ?, ?, ?> binding, Map<String, AttributeValue> id, long version) {
    Values values = SdkForm.INSTANCE.values(withVersion(binding, id, version));
    try {
      return Objects.requireNonNull(binding.rows().keyOf(kind(binding.type()), values));
    } catch (KeyException e) {
      throw Binding.explained(e);
    }
  }

  /** For a draft, {@code version} is the one that it builds on. */
  public static Row<AttributeValue> row(
      Session session,
      Binding<?, ?, ?, ?> binding,
      Map<String, AttributeValue> value,
      long version,
      HistoryEntry.Kind kind) {
    TypeLayout type = binding.type();
    long keyed = kind == HistoryEntry.Kind.DRAFT ? draftVersion(type) : version;
    Row<AttributeValue> row =
        Objects.requireNonNull(
            binding.rows().copyRow(kind(type), withVersion(binding, value, keyed)));
    Map<String, AttributeValue> item = row.item();
    item.put(versionOf(type), AttributeValues.number(version));
    item.put(Bookkeeping.AT, AttributeValues.string(Times.format(session.now())));
    if (kind != HistoryEntry.Kind.WRITTEN) {
      item.put(Bookkeeping.STATE, AttributeValues.string(kind.name()));
    }
    if (session.author() != null && session.reason() != null) {
      item.put(Bookkeeping.AUTHOR, AttributeValues.string(session.author()));
      item.put(Bookkeeping.REASON, AttributeValues.string(session.reason()));
    }
    return row;
  }

  public static <T> HistoryEntry<T> read(
      Binding<T, ?, ?, ?> binding, Map<String, AttributeValue> row) {
    return binding.read(
        row,
        whole -> {
          Values texts = SdkForm.INSTANCE.values(whole);
          HistoryEntry.Kind kind = kindOf(whole);
          return new HistoryEntry<>(
              AttributeValues.count(whole, versionOf(binding.type()))
                  + (kind == HistoryEntry.Kind.DRAFT ? 1 : 0),
              kind,
              binding.mapping().read(whole),
              Times.parseInstant(
                  Objects.requireNonNull(
                      texts.text(Bookkeeping.AT), Bookkeeping.AT + " is missing")),
              Optional.ofNullable(texts.text(Bookkeeping.AUTHOR)),
              Optional.ofNullable(texts.text(Bookkeeping.REASON)));
        });
  }

  /** The last {@code limit} rows of a history, the draft included, newest first. */
  public static Op<List<Map<String, AttributeValue>>> last(
      Session session, TypeLayout type, Map<String, AttributeValue> id, int limit) {
    RowLayout kind = kind(type);
    PatternLayout pattern =
        PatternLayout.query(
            kind.kind(), List.of(kind.kind()), kind.key(), type.id(), List.of(versionOf(type)));
    return Selection.of(session, pattern, SdkForm.INSTANCE.values(id))
        .with(options -> options.withConsistent().withDescending().withLimit(limit))
        .rows();
  }

  /** The live draft, or else the last version if that is live. */
  public static Op<Optional<Map<String, AttributeValue>>> newest(
      Session session, Binding<?, ?, ?, ?> binding, Map<String, AttributeValue> id) {
    TypeLayout type = binding.type();
    if (type.ttl() == null) {
      return last(session, type, id, 1).map(rows -> rows.stream().findFirst());
    }
    return last(session.seeingExpired(), type, id, 2)
        .map(
            rows ->
                rows.stream()
                    .filter(
                        row -> kindOf(row) != HistoryEntry.Kind.DRAFT || !session.isExpired(row))
                    .findFirst()
                    .filter(row -> !session.isExpired(row)))
        .then(
            newest ->
                newest.isPresent() && kindOf(newest.get()) == HistoryEntry.Kind.WRITTEN
                    ? isLive(session, binding, id).map(live -> newest.filter(row -> live))
                    : Op.done(newest));
  }

  /**
   * Once DynamoDB has removed an expired last version, only the value's absence shows that there
   * was one. A role that may read only the history must do with what that shows.
   */
  private static Op<Boolean> isLive(
      Session session, Binding<?, ?, ?, ?> binding, Map<String, AttributeValue> id) {
    return RowReads.one(session, kind(binding.type()).kind(), binding.rowKeyOf(id), true)
        .then(
            main -> Op.done(main.isPresent() && !session.isExpired(main.get())),
            failure -> {
              if (!Failures.isDenied(failure)) {
                throw failure;
              }
              return Op.done(true);
            });
  }

  /** The highest committed version, or 0. */
  public static Op<Long> lastVersion(
      Session session, Binding<?, ?, ?, ?> binding, Map<String, AttributeValue> id) {
    return last(session.seeingExpired(), binding.type(), id, 2)
        .map(
            rows ->
                rows.stream()
                    .filter(row -> kindOf(row) != HistoryEntry.Kind.DRAFT)
                    .mapToLong(row -> AttributeValues.count(row, versionOf(binding.type())))
                    .max()
                    .orElse(0));
  }

  static String versionOf(TypeLayout type) {
    return Objects.requireNonNull(type.version());
  }

  private static HistoryEntry.Kind kindOf(Map<String, AttributeValue> row) {
    AttributeValue state = row.get(Bookkeeping.STATE);
    return state == null ? HistoryEntry.Kind.WRITTEN : HistoryEntry.Kind.valueOf(state.s());
  }

  private static Map<String, AttributeValue> withVersion(
      Binding<?, ?, ?, ?> binding, Map<String, AttributeValue> value, long version) {
    Map<String, AttributeValue> versioned = new HashMap<>(value);
    versioned.put(versionOf(binding.type()), AttributeValues.number(version));
    return versioned;
  }

  private static RowLayout kind(TypeLayout type) {
    return type.rows(RowLayout.Role.HISTORY).get(0);
  }
}
