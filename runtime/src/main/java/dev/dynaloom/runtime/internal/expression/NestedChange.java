package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A change to one place in the records and maps of an attribute, which leaves the rest. */
public record NestedChange(Target target, Change.Direct change) implements Change {
  /** A place, and what its Java type says of it. */
  public interface Target {
    Path path();

    /** How many of the maps on the way, from the outermost, must exist. The others are made. */
    int required();

    /** What the place reads as where nothing is stored. */
    @Nullable AttributeValue fallback();

    boolean holdsRecords();

    /** The stored form of what this reads as; itself if it cannot be read. */
    AttributeValue reread(AttributeValue stored);

    /**
     * Returns {@code fresh} with the entries of the records in {@code stored} that are no field.
     */
    AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh);

    /** Conditions under which {@link #keepUnknown} would find nothing to keep. */
    List<Expr> noUnknownUnder(AttributeValue fresh);
  }

  @Override
  public String attribute() {
    return path().attribute();
  }

  @Override
  public Path path() {
    return target.path();
  }

  @Override
  public boolean overwrites() {
    return change.overwrites();
  }

  @Override
  public boolean needsRow(boolean hasForeignWriters) {
    return change.needsRow(hasForeignWriters);
  }

  /** Whether it stores records in the place of others, which may have unknown entries. */
  public boolean replacesRecords() {
    return change instanceof Assign assign && assign.value() != null && target.holdsRecords();
  }

  @Override
  public @Nullable AttributeValue apply(@Nullable AttributeValue old) {
    return replace(old, 0, change::apply);
  }

  /** Starts from a default, and keeps unknown entries. Only its own place is read again. */
  @Override
  public @Nullable AttributeValue applyAsRead(
      @Nullable AttributeValue old, UnaryOperator<AttributeValue> reread) {
    Path way = Path.of(attribute());
    AttributeValue stored = old;
    for (Object step : path().steps()) {
      if (isAbsent(stored) && way.steps().size() < target.required()) {
        throw new Obstacle("has no " + way + " in which to change " + path() + ". Set it whole");
      }
      if (stored != null && !isAbsent(stored) && !stored.hasM()) {
        throw Obstacle.wrongType(way, stored, path(), AttributeValue.Type.M);
      }
      way = way.entry((String) step);
      stored = stored == null ? null : stored.m().get((String) step);
    }
    return replace(old, 0, this::changeAsRead);
  }

  @Override
  public List<Expr> premises() {
    List<Expr> premises =
        new ArrayList<>(List.of(new Expr.OfType(path().parent(), AttributeValue.Type.M)));
    if (change instanceof Assign assign) {
      if (assign.value() != null) {
        premises.addAll(target.noUnknownUnder(assign.value()));
      }
      return premises;
    }
    Expr typed = new Expr.OfType(path(), Objects.requireNonNull(change.operandType()));
    // The default of a list or set is empty, which is what DynamoDB starts from too.
    boolean defaulted = change instanceof Add && target.fallback() != null;
    premises.add(defaulted ? typed : new Expr.Has(path(), false).or(typed));
    Expr room = change instanceof Add add ? add.room(path()) : null;
    if (room != null) {
      premises.add(room);
    }
    return premises;
  }

  @Override
  public Clause clause() {
    return change instanceof Add ? Clause.SET : change.clause();
  }

  /** A sum is a SET, which is the form that AWS documents for a nested number. */
  @Override
  public String render(Placeholders placeholders) {
    String path = path().render(placeholders);
    if (change instanceof Add add) {
      String zero = placeholders.value(AttributeValues.number(0));
      String amount = placeholders.value(AttributeValues.number(add.amount().toPlainString()));
      return path + "=if_not_exists(" + path + ", " + zero + ") + " + amount;
    }
    return change.render(path, placeholders);
  }

  private @Nullable AttributeValue changeAsRead(@Nullable AttributeValue stored) {
    AttributeValue next =
        change.applyAt(path(), isAbsent(stored) ? target.fallback() : stored, target::reread);
    return replacesRecords() && stored != null && next != null
        ? target.keepUnknown(stored, next)
        : next;
  }

  /** Makes the maps that are missing on the way, unless there is nothing to put in them. */
  private @Nullable AttributeValue replace(
      @Nullable AttributeValue stored,
      int step,
      Function<@Nullable AttributeValue, @Nullable AttributeValue> last) {
    if (step == path().steps().size()) {
      return last.apply(stored);
    }
    Map<String, AttributeValue> entries =
        new LinkedHashMap<>(stored == null ? Map.of() : stored.m());
    entries.compute((String) path().steps().get(step), (name, old) -> replace(old, step + 1, last));
    return entries.isEmpty() && isAbsent(stored) ? stored : AttributeValues.map(entries);
  }

  private static boolean isAbsent(@Nullable AttributeValue stored) {
    return stored == null || stored.type() == AttributeValue.Type.NUL;
  }
}
