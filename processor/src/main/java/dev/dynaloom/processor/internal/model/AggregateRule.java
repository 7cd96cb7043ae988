package dev.dynaloom.processor.internal.model;

import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.rows.GroupTotals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code @Aggregate}. It always counts; the fields of its other figures are numbers.
 *
 * @param patterns those that find its groups, by name. A part of theirs may be a {@link #figure}
 */
public record AggregateRule(
    String name,
    List<Part> by,
    @Nullable WhenClauses when,
    List<Field> sum,
    List<Field> min,
    List<Field> max,
    List<QueryPattern> patterns,
    Location location) {
  public AggregateRule {
    by = List.copyOf(by);
    sum = List.copyOf(sum);
    min = List.copyOf(min);
    max = List.copyOf(max);
    patterns = List.copyOf(patterns);
  }

  /** A group's sum of a field, or its count for null, as if that were a field. */
  public static Field figure(@Nullable Field summed, Location location) {
    String name = summed == null ? "count" : summed.name() + "Sum";
    return new Field(
        name,
        summed == null ? GroupTotals.COUNT : GroupTotals.SUM + summed.attribute(),
        new FieldType.ScalarOf(summed == null ? Scalar.LONG : Scalar.BIG_DECIMAL, summed == null),
        Field.Presence.REQUIRED,
        new Field.Access(name, true),
        false,
        false,
        null,
        summed == null ? List.of() : summed.restrictedTo(),
        location);
  }

  public static boolean isFigure(Field field) {
    return field.attribute().equals(GroupTotals.COUNT)
        || field.attribute().startsWith(GroupTotals.SUM);
  }

  /** Whether all items of a group agree on the part. */
  public boolean decides(Part part) {
    return by.stream()
        .anyMatch(
            own -> own.field().equals(part.field()) && isWithin(own.transform(), part.transform()));
  }

  private static boolean isWithin(Transform own, Transform asked) {
    return own == Transform.NONE
        || own == asked
        || (own.isBucket()
            && own != Transform.WEEK
            && asked.isBucket()
            && asked.compareTo(own) < 0);
  }
}
