package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A change to one attribute. Where its {@link #premises} hold, {@link #apply} gives what DynamoDB
 * makes of its rendering, except that it also removes the other spellings of a set's members.
 */
public sealed interface Change permits Change.Direct, NestedChange {
  String attribute();

  /** The attribute, or the place inside it, that this changes. */
  Path path();

  /** Returns the new value, or null for none. */
  @Nullable AttributeValue apply(@Nullable AttributeValue old);

  /**
   * As {@link #apply}, also where the premises do not hold.
   *
   * @param reread gives the stored form of what the whole attribute is read as
   * @throws Obstacle where that would store half a record, or destroy a value of another type
   */
  @Nullable AttributeValue applyAsRead(
      @Nullable AttributeValue old, UnaryOperator<AttributeValue> reread);

  /** The clause of an update expression that this belongs to. */
  Clause clause();

  String render(Placeholders placeholders);

  /** What must hold of a row for DynamoDB to make the same of it as {@link #apply} does. */
  List<Expr> premises();

  /** Whether it sets or removes, so that applying it twice is the same as once. */
  boolean overwrites();

  /** Whether no premise can tell that DynamoDB would make the same of it. */
  default boolean needsRow(boolean hasForeignWriters) {
    return false;
  }

  /** The parts of an update expression. */
  enum Clause {
    SET,
    REMOVE,
    ADD,
    DELETE
  }

  /** Renders changes to paths that do not overlap as an update expression. */
  static String render(Collection<Change> changes, Placeholders placeholders) {
    Map<Clause, StringBuilder> clauses = new EnumMap<>(Clause.class);
    for (Change change : changes) {
      StringBuilder clause = clauses.get(change.clause());
      if (clause == null) {
        clause = new StringBuilder(256).append(change.clause()).append(' ');
        clauses.put(change.clause(), clause);
      } else {
        clause.append(',');
      }
      clause.append(change.render(placeholders));
    }
    return String.join(" ", clauses.values());
  }

  /** A change to a whole attribute. A {@link NestedChange} does the same at a place inside one. */
  sealed interface Direct extends Change {
    /** Takes the rendering of the path. */
    String render(String path, Placeholders placeholders);

    @Override
    default String render(Placeholders placeholders) {
      return render(placeholders.name(attribute()), placeholders);
    }

    @Override
    default Path path() {
      return Path.of(attribute());
    }

    @Override
    default boolean overwrites() {
      return this instanceof Assign;
    }

    /** The type of what this adds to or takes from; null if it does neither. */
    default AttributeValue.@Nullable Type operandType() {
      return null;
    }

    /** Other programs may store NULL where we store nothing, and a list where we store a set. */
    @Override
    default List<Expr> premises() {
      AttributeValue.Type type = operandType();
      if (type == null) {
        return List.of();
      }
      // Only a number can be within bounds.
      Expr room = this instanceof Add add ? add.room(path()) : null;
      return List.of(
          room != null ? room : Expr.lacks(attribute()).or(new Expr.OfType(path(), type)));
    }

    @Override
    default @Nullable AttributeValue applyAsRead(
        @Nullable AttributeValue old, UnaryOperator<AttributeValue> reread) {
      return applyAt(path(), old, reread);
    }

    /** Starts from what a read makes of a value of another type. */
    default @Nullable AttributeValue applyAt(
        Path at, @Nullable AttributeValue stored, UnaryOperator<AttributeValue> reread) {
      AttributeValue.Type type = operandType();
      if (type == null || stored == null || stored.type() == type) {
        return apply(stored);
      }
      AttributeValue read =
          stored.type() == AttributeValue.Type.NUL ? stored : reread.apply(stored);
      boolean isEmptySet = this instanceof Members && read.hasL() && read.l().isEmpty();
      if (read.type() != type && read.type() != AttributeValue.Type.NUL && !isEmptySet) {
        throw Obstacle.wrongType(at, stored, at, type);
      }
      return apply(read);
    }
  }

  /** Gives the attribute a value, or removes it if that is null. */
  record Assign(String attribute, @Nullable AttributeValue value) implements Direct {
    @Override
    public @Nullable AttributeValue apply(@Nullable AttributeValue old) {
      return value;
    }

    @Override
    public Clause clause() {
      return value == null ? Clause.REMOVE : Clause.SET;
    }

    @Override
    public String render(String path, Placeholders placeholders) {
      return path + (value == null ? "" : "=" + placeholders.value(value));
    }
  }

  /** The values that a field's Java type can hold, so that no sum makes an item unreadable. */
  record Bounds(BigDecimal min, BigDecimal max) {
    /** In the digits that are stored, which round the binary value up. */
    private static final BigDecimal MAX_FLOAT = new BigDecimal(Float.toString(Float.MAX_VALUE));

    public static final Bounds OF_FLOAT = new Bounds(MAX_FLOAT.negate(), MAX_FLOAT);

    public Bounds(long min, long max) {
      this(BigDecimal.valueOf(min), BigDecimal.valueOf(max));
    }
  }

  /** Adds to a number; an absent one is 0. */
  record Add(String attribute, BigDecimal amount, @Nullable Bounds bounds) implements Direct {
    private static final MathContext STORABLE =
        new MathContext(Numbers.MAX_DIGITS, RoundingMode.DOWN);

    public Add(String attribute, long amount) {
      this(attribute, BigDecimal.valueOf(amount), null);
    }

    @Override
    public AttributeValue apply(@Nullable AttributeValue old) {
      Expr room = room(path());
      if (old != null && old.n() != null && room != null && !room.test(Map.of(attribute, old))) {
        throw new TooLargeException(
            "Adding "
                + amount
                + " to "
                + attribute
                + ", which is "
                + old.n()
                + ", would overflow its type");
      }
      BigDecimal sum =
          old == null || old.n() == null ? amount : amount.add(new BigDecimal(old.n()));
      return AttributeValues.number(Numbers.storable(sum).toPlainString());
    }

    @Override
    public AttributeValue.Type operandType() {
      return AttributeValue.Type.N;
    }

    /** The condition under which the sum stays within the bounds, if there are any. */
    public @Nullable Expr room(Path path) {
      if (bounds == null) {
        return null;
      }
      boolean rising = amount.signum() >= 0;
      BigDecimal last = (rising ? bounds.max() : bounds.min()).subtract(amount, STORABLE);
      return new Expr.Has(path, false)
          .or(
              new Expr.Compare(
                  path,
                  rising ? When.Operator.LE : When.Operator.GE,
                  AttributeValues.number(last.toPlainString())));
    }

    @Override
    public Clause clause() {
      return Clause.ADD;
    }

    @Override
    public String render(String path, Placeholders placeholders) {
      return path + " " + placeholders.value(AttributeValues.number(amount.toPlainString()));
    }
  }

  /** Sets a number to what another attribute held before the update, less an amount. */
  record CountFrom(String attribute, String source, long less) implements Direct {
    /** Only DynamoDB sees the other attribute. */
    @Override
    public @Nullable AttributeValue apply(@Nullable AttributeValue old) {
      return old;
    }

    @Override
    public Clause clause() {
      return Clause.SET;
    }

    @Override
    public String render(String path, Placeholders placeholders) {
      return path
          + "=if_not_exists("
          + placeholders.name(source)
          + ", "
          + placeholders.value(AttributeValues.number(0))
          + ")"
          + (less == 0 ? "" : " - " + placeholders.value(AttributeValues.number(less)));
    }
  }

  /**
   * For a removal from a set in which several stored members may read as one.
   *
   * @param byConverter whether that is so even for what only Dynaloom has written
   */
  record Merging(UnaryOperator<AttributeValue> reread, boolean byConverter) {}

  /** Adds the members of a set to the attribute's, or takes them from it. */
  record Members(
      String attribute, AttributeValue members, boolean adding, @Nullable Merging merging)
      implements Direct {
    public Members(String attribute, AttributeValue members, boolean adding) {
      this(attribute, members, adding, null);
    }

    @Override
    public AttributeValue.Type operandType() {
      return members.type();
    }

    @Override
    public boolean needsRow(boolean hasForeignWriters) {
      return merging != null && (merging.byConverter() || hasForeignWriters);
    }

    @Override
    public @Nullable AttributeValue apply(@Nullable AttributeValue old) {
      Map<String, AttributeValue> result = new LinkedHashMap<>();
      if (old != null) {
        AttributeValues.elements(old)
            .forEach(member -> result.put(Comparisons.canonical(member), member));
      }
      for (AttributeValue member : AttributeValues.elements(members)) {
        result.compute(Comparisons.canonical(member), (text, present) -> adding ? member : null);
      }
      if (merging != null) {
        List<String> removed =
            AttributeValues.elements(members).stream().map(Comparisons::canonical).toList();
        result
            .values()
            .removeIf(
                left -> removed.contains(Comparisons.canonical(merging.reread().apply(left))));
      }
      return AttributeValues.setOf(result.values());
    }

    @Override
    public Clause clause() {
      return adding ? Clause.ADD : Clause.DELETE;
    }

    @Override
    public String render(String path, Placeholders placeholders) {
      return path + " " + placeholders.value(members);
    }
  }

  /** Appends to a list; an absent one is empty. */
  record Append(String attribute, AttributeValue elements) implements Direct {
    @Override
    public AttributeValue apply(@Nullable AttributeValue old) {
      List<AttributeValue> result =
          new ArrayList<>(old == null ? List.of() : AttributeValues.elements(old));
      result.addAll(elements.l());
      return AttributeValue.fromL(result);
    }

    @Override
    public AttributeValue.Type operandType() {
      return AttributeValue.Type.L;
    }

    @Override
    public Clause clause() {
      return Clause.SET;
    }

    @Override
    public String render(String path, Placeholders placeholders) {
      return path
          + "=list_append(if_not_exists("
          + path
          + ", "
          + placeholders.value(AttributeValue.fromL(List.of()))
          + "), "
          + placeholders.value(elements)
          + ")";
    }
  }
}
