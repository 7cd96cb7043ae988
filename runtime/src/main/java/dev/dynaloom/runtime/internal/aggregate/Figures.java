package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.codec.StoredField;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The figures of one group, from which generated code fills an aggregate's record. */
public final class Figures {
  private static final String COUNT = "_count";
  private static final String PRESENT = "_count.";
  private static final String SUM = "_sum.";
  private static final String MIN = "_min.";
  private static final String MAX = "_max.";
  private static final String FIRST_EXPIRY = "_firstExpiry";

  private final Map<String, BigDecimal> figures = new HashMap<>();

  /** Of a group with no items. */
  Figures() {}

  /** Returns null if one of the row's figures is no number, or it counts nothing. */
  static @Nullable Figures read(Map<String, AttributeValue> row) {
    Figures read = new Figures();
    Values texts = SdkForm.INSTANCE.values(row);
    try {
      for (String name : row.keySet()) {
        if (Stream.of(COUNT, SUM, MIN, MAX, FIRST_EXPIRY).anyMatch(name::startsWith)) {
          read.figures.put(
              name, new BigDecimal(String.valueOf(texts.text(name))).stripTrailingZeros());
        }
      }
      return read.count() > 0 ? read : null;
    } catch (NumberFormatException e) {
      return null;
    }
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
          AggregateLayout layout = Objects.requireNonNull(Ledger.aggregate(session, aggregate));
          RowKey key = keyOf(session, layout, by);
          return session
              .backfills()
              .require(name, layout.backfill())
              .then(complete -> RowReads.one(session, name, key, false))
              .map(row -> row.map(stored -> decode(key, stored, reader)));
        });
  }

  private static RowKey keyOf(
      Session session, AggregateLayout layout, Map<String, AttributeValue> by) {
    try {
      return Objects.requireNonNull(
          Share.groupOf(
              layout, session.schema().binding(layout.source()), SdkForm.INSTANCE.values(by)));
    } catch (KeyException e) {
      throw Binding.explained(e);
    }
  }

  private static <R> R decode(
      RowKey key, Map<String, AttributeValue> row, Function<Figures, R> reader) {
    Figures figures = read(row);
    if (figures == null) {
      throw Ledger.damaged(key);
    }
    try {
      return reader.apply(figures);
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
        "The group was counted before one of its figures was declared, or its items lack a required field, which audit() shows. Call changeConsumer().rebuildAggregates()");
  }

  public long count() {
    return figure(COUNT).longValue();
  }

  public BigDecimal sum(StoredField<?> field) {
    return plain(figure(SUM + field.attribute()));
  }

  /** Over the items that have the field, to 34 digits. */
  public Optional<BigDecimal> average(StoredField<?> field) {
    return Optional.ofNullable(figures.get(PRESENT + field.attribute()))
        .map(items -> plain(sum(field).divide(items, MathContext.DECIMAL128)));
  }

  public <V> Optional<V> min(StoredField<V> field) {
    return extreme(MIN, field);
  }

  public <V> Optional<V> max(StoredField<V> field) {
    return extreme(MAX, field);
  }

  void add(AggregateLayout aggregate, Share share, long expiry) {
    move(share, BigDecimal.ONE);
    for (String attribute : aggregate.extremes()) {
      BigDecimal number = share.numbers().get(attribute);
      if (number != null) {
        figures.merge(MIN + attribute, number, BigDecimal::min);
        figures.merge(MAX + attribute, number, BigDecimal::max);
      }
    }
    if (expiry != Contribution.NEVER) {
      figures.merge(FIRST_EXPIRY, BigDecimal.valueOf(expiry).stripTrailingZeros(), BigDecimal::min);
    }
  }

  /** Leaves the extremes, which are kept only of types that are never changed or deleted. */
  void remove(Share share) {
    move(share, BigDecimal.ONE.negate());
  }

  /** Whether it may count items that have expired, of which the table has no trace. */
  boolean outlivesItems(Instant now) {
    BigDecimal first = figures.get(FIRST_EXPIRY);
    return first != null && first.longValue() <= now.getEpochSecond();
  }

  boolean sameAs(Figures other) {
    return Stream.concat(figures.keySet().stream(), other.figures.keySet().stream())
        .allMatch(
            name ->
                name.equals(FIRST_EXPIRY)
                    || (figures.containsKey(name) == other.figures.containsKey(name)
                        && figure(name).compareTo(other.figure(name)) == 0));
  }

  /** Returns null for a group with no items, which has no row. */
  @Nullable Map<String, AttributeValue> row(Session session, String aggregate, RowKey key) {
    if (count() <= 0) {
      return null;
    }
    Map<String, AttributeValue> row = session.schema().internalRow(aggregate, key);
    figures.forEach((name, figure) -> row.put(name, stored(figure)));
    return row;
  }

  private void move(Share share, BigDecimal sign) {
    shift(COUNT, sign);
    share
        .numbers()
        .forEach(
            (attribute, number) -> {
              shift(PRESENT + attribute, sign);
              shift(SUM + attribute, number.multiply(sign));
            });
  }

  private void shift(String name, BigDecimal amount) {
    BigDecimal result = figure(name).add(amount).stripTrailingZeros();
    if (result.signum() == 0) {
      figures.remove(name);
    } else {
      figures.put(name, result);
    }
  }

  private BigDecimal figure(String name) {
    return figures.getOrDefault(name, BigDecimal.ZERO);
  }

  private <V> Optional<V> extreme(String prefix, StoredField<V> field) {
    return Optional.ofNullable(figures.get(prefix + field.attribute()))
        .map(number -> field.decode(AttributeValues.number(number.toPlainString())));
  }

  private static BigDecimal plain(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
  }

  /** A sum that outgrows DynamoDB's 38 digits is stored as text, and so stays exact. */
  private static AttributeValue stored(BigDecimal figure) {
    try {
      return AttributeValues.number(Numbers.storable(figure).toPlainString());
    } catch (KeyException e) {
      return AttributeValues.string(figure.toPlainString());
    }
  }
}
