package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.codec.StoredField;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Session;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The figures of one group, from which generated code fills an aggregate's record. */
public final class Figures {
  private final GroupTotals totals;

  private Figures(GroupTotals totals) {
    this.totals = totals;
  }

  /** Reads a group with one get; {@code by} has a value for each part of its key, by name. */
  public static <R> Op<Optional<R>> get(
      Session session,
      String name,
      String aggregate,
      Map<String, AttributeValue> by,
      Function<Figures, R> reader) {
    return Op.defer(
        () -> {
          AggregateLayout layout = session.layout().aggregate(aggregate).orElseThrow();
          RowKey key = session.schema().binding(layout.source()).keyAt(layout.key(), by);
          return session
              .backfills()
              .require(name, layout.backfill())
              .then(complete -> RowReads.one(session, name, key, false))
              .map(row -> row.map(stored -> decode(key, stored, reader)));
        });
  }

  static <R> R decode(RowKey key, Map<String, AttributeValue> row, Function<Figures, R> reader) {
    GroupTotals totals = GroupTotals.read(row, SdkForm.INSTANCE);
    if (totals == null) {
      throw Ledger.damaged(key);
    }
    try {
      return reader.apply(new Figures(totals));
    } catch (IllegalArgumentException e) {
      throw new UnreadableItemException(
          "The group at %s has counted an item that does not fit its type: %s. Correct the item, which audit() finds, and call changeConsumer().rebuildAggregates()"
              .formatted(key, e.getMessage()),
          e);
    }
  }

  /** For a figure that was added to an aggregate after its items were counted. */
  public static DynaloomException notKept() {
    return new DynaloomException(
        "The group was counted before one of its figures was declared, or its items lack a required field, which audit() shows. Call changeConsumer().rebuildAggregates(). That cannot help if all its items have expired: then move the figure to a second @Aggregate");
  }

  /** A count as a query gives it. */
  public static AttributeValue encode(long count) {
    return AttributeValues.number(count);
  }

  /** A sum as a query gives it. */
  public static AttributeValue encode(BigDecimal sum) {
    return AttributeValues.number(Objects.requireNonNull(sum, "sum").toString());
  }

  public long count() {
    return totals.count();
  }

  public BigDecimal sum(StoredField<?> field) {
    return plain(totals.sum(field.attribute()));
  }

  /** Over the items that have the field, to 34 digits. */
  public Optional<BigDecimal> average(StoredField<?> field) {
    return totals
        .having(field.attribute())
        .map(items -> plain(sum(field).divide(items, MathContext.DECIMAL128)));
  }

  public <V> Optional<V> min(StoredField<V> field) {
    return totals.min(field.attribute()).map(field::decodeNumber);
  }

  public <V> Optional<V> max(StoredField<V> field) {
    return totals.max(field.attribute()).map(field::decodeNumber);
  }

  /** Returns null for a group with no items, which has no row. */
  static @Nullable Map<String, AttributeValue> row(
      Session session, String aggregate, RowKey key, GroupTotals totals) {
    if (totals.count() <= 0) {
      return null;
    }
    Map<String, AttributeValue> row = session.schema().internalRow(aggregate, key);
    row.putAll(totals.attributes(SdkForm.INSTANCE));
    new GroupIndexKeys(session.layout(), session.layout().aggregate(aggregate).orElseThrow())
        .of(key, totals)
        .forEach((name, text) -> row.put(name, AttributeValues.string(text)));
    return row;
  }

  private static BigDecimal plain(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
  }
}
