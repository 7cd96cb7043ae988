package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.AttributeType;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of one group of an aggregate, under the names that its row has for them. */
public final class GroupTotals {
  public static final String COUNT = "_count";
  private static final String PRESENT = "_count.";
  public static final String SUM = "_sum.";
  private static final String MIN = "_min.";
  private static final String MAX = "_max.";
  private static final String FIRST_EXPIRY = "_firstExpiry";

  /** Without trailing zeros, so that equal figures are equal. */
  private final SortedMap<String, BigDecimal> figures = new TreeMap<>();

  /** Returns null if one of the row's figures is no number, or it counts nothing. */
  public static <A> @Nullable GroupTotals read(Map<String, A> row, AttributeForm<A> form) {
    GroupTotals read = new GroupTotals();
    try {
      row.forEach(
          (name, value) -> {
            if (isFigure(name)) {
              read.figures.put(
                  name, new BigDecimal(String.valueOf(form.text(value))).stripTrailingZeros());
            }
          });
      return read.count() > 0 ? read : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  /** A sum that outgrows DynamoDB's 38 digits is stored as text, and so stays exact. */
  public <A> Map<String, A> attributes(AttributeForm<A> form) {
    Map<String, A> row = new LinkedHashMap<>();
    figures.forEach(
        (name, figure) -> {
          try {
            row.put(name, form.scalar(AttributeType.N, Numbers.storable(figure).toPlainString()));
          } catch (KeyException e) {
            row.put(name, form.string(figure.toPlainString()));
          }
        });
    return row;
  }

  /** Counts in a value with these numbers, by attribute, and perhaps an expiry in epoch seconds. */
  public void add(
      AggregateLayout aggregate, Map<String, BigDecimal> numbers, @Nullable Long expiry) {
    move(numbers, BigDecimal.ONE);
    numbers.forEach(
        (attribute, number) -> {
          if (aggregate.extremes().contains(attribute)) {
            figures.merge(MIN + attribute, number.stripTrailingZeros(), BigDecimal::min);
            figures.merge(MAX + attribute, number.stripTrailingZeros(), BigDecimal::max);
          }
        });
    if (expiry != null) {
      figures.merge(FIRST_EXPIRY, BigDecimal.valueOf(expiry).stripTrailingZeros(), BigDecimal::min);
    }
  }

  /** Leaves the extremes, which are kept only of types that are never changed or deleted. */
  public void remove(Map<String, BigDecimal> numbers) {
    move(numbers, BigDecimal.ONE.negate());
  }

  public long count() {
    return figures.getOrDefault(COUNT, BigDecimal.ZERO).longValue();
  }

  public BigDecimal sum(String attribute) {
    return figures.getOrDefault(SUM + attribute, BigDecimal.ZERO);
  }

  /** The number of values that have the attribute, if any has. */
  public Optional<BigDecimal> having(String attribute) {
    return Optional.ofNullable(figures.get(PRESENT + attribute));
  }

  public Optional<BigDecimal> min(String attribute) {
    return Optional.ofNullable(figures.get(MIN + attribute));
  }

  public Optional<BigDecimal> max(String attribute) {
    return Optional.ofNullable(figures.get(MAX + attribute));
  }

  /** Whether it may count values that have expired, of which the table has no trace. */
  public boolean outlivesItems(Instant now) {
    BigDecimal first = figures.get(FIRST_EXPIRY);
    return first != null && first.longValue() <= now.getEpochSecond();
  }

  /** Whether it counts a value that has an expiry, or has counted one. */
  public boolean expires() {
    return figures.containsKey(FIRST_EXPIRY);
  }

  public static boolean isFigure(String attribute) {
    return Stream.of(COUNT, SUM, MIN, MAX, FIRST_EXPIRY).anyMatch(attribute::startsWith);
  }

  public boolean sameAs(GroupTotals other) {
    return withoutExpiry().equals(other.withoutExpiry());
  }

  private Map<String, BigDecimal> withoutExpiry() {
    Map<String, BigDecimal> rest = new HashMap<>(figures);
    rest.remove(FIRST_EXPIRY);
    return rest;
  }

  private void move(Map<String, BigDecimal> numbers, BigDecimal sign) {
    shift(COUNT, sign);
    numbers.forEach(
        (attribute, number) -> {
          shift(PRESENT + attribute, sign);
          shift(SUM + attribute, number.multiply(sign));
        });
  }

  private void shift(String name, BigDecimal amount) {
    BigDecimal result = figures.getOrDefault(name, BigDecimal.ZERO).add(amount);
    figures.compute(name, (same, old) -> result.signum() == 0 ? null : result.stripTrailingZeros());
  }
}
