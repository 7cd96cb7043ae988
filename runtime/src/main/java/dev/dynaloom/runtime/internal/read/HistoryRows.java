package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.HashMap;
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

  public static RowKey key(Binding binding, Map<String, AttributeValue> id, long version) {
    return binding.keyAt(kind(binding.type()).key(), withVersion(binding, id, version));
  }

  /** For a draft, {@code version} is the one that it builds on. */
  public static Row<AttributeValue> row(
      Session session,
      Binding binding,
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
      TypedBinding<T, ?, ?, ?> binding, Map<String, AttributeValue> row) {
    return binding.read(
        binding.upgraded(row),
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

  public static String versionOf(TypeLayout type) {
    return Objects.requireNonNull(type.version());
  }

  public static HistoryEntry.Kind kindOf(Map<String, AttributeValue> row) {
    AttributeValue state = row.get(Bookkeeping.STATE);
    return state == null ? HistoryEntry.Kind.WRITTEN : HistoryEntry.Kind.valueOf(state.s());
  }

  private static Map<String, AttributeValue> withVersion(
      Binding binding, Map<String, AttributeValue> value, long version) {
    Map<String, AttributeValue> versioned = new HashMap<>(value);
    versioned.put(versionOf(binding.type()), AttributeValues.number(version));
    return versioned;
  }

  public static RowLayout kind(TypeLayout type) {
    return type.rows(RowLayout.Role.HISTORY).get(0);
  }
}
