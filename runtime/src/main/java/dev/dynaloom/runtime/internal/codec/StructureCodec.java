package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a record or class as a map of its fields. Generated code has a subclass for each. */
public abstract class StructureCodec<V> extends Codec<V> {
  private final Class<V> type;

  protected StructureCodec(Class<V> type) {
    this.type = type;
  }

  protected abstract List<StoredField<?>> fields();

  protected abstract void write(V value, AttributeMap item);

  protected abstract V read(Map<String, AttributeValue> item);

  /** As {@link ItemMapping#leavesAbsent}. */
  protected boolean leavesAbsent() {
    return false;
  }

  @Override
  final AttributeValue encode(V value, int depth) {
    return AttributeValues.map(attributes(value, depth));
  }

  @Override
  final V decode(AttributeValue stored) {
    if (stored.type() != AttributeValue.Type.M) {
      throw CodecException.expected("a map", stored);
    }
    return read(stored.m());
  }

  @Override
  final boolean holdsRecords() {
    return true;
  }

  @Override
  final AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    return AttributeValues.map(StoredField.keepUnknown(fields(), stored.m(), fresh.m()));
  }

  @Override
  final @Nullable AttributeValue withoutInitialValues(AttributeValue stored) {
    if (!leavesAbsent() && fields().stream().noneMatch(field -> field.codec().holdsRecords())) {
      return null;
    }
    Map<String, AttributeValue> again = attributes(decode(stored), 0);
    Map<String, AttributeValue> bare =
        new UnsetProperties(fields(), leavesAbsent(), entries -> attributes(read(entries), 0))
            .removedFrom(again, stored.m());
    return bare.equals(again) ? null : AttributeValues.map(bare);
  }

  /**
   * A stored map has the required fields, so its size tells whether it has more than the new one.
   */
  @Override
  final void requireNoUnknown(Path path, AttributeValue fresh, List<Expr> conditions) {
    Map<String, AttributeValue> entries = fresh.m();
    List<Expr> optional = new ArrayList<>();
    for (StoredField<?> field : fields()) {
      AttributeValue entry = entries.get(field.attribute());
      if (entry != null && field.mayBeAbsent()) {
        optional.add(new Expr.Has(path.entry(field.attribute()), true));
      }
      if (entry != null
          && entry.type() != AttributeValue.Type.NUL
          && field.codec().holdsRecords()) {
        field.codec().requireNoUnknown(path.entry(field.attribute()), entry, conditions);
      }
    }
    conditions.add(Expr.noLargerThan(path, AttributeValue.Type.M, entries.size()));
    Expr sameOptional = Expr.allOf(optional);
    if (sameOptional != null) {
      int required = entries.size() - optional.size();
      conditions.add(Expr.noLargerThan(path, AttributeValue.Type.M, required).or(sameOptional));
    }
  }

  @Override
  final void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    for (StoredField<?> field : fields()) {
      Path at = path.entry(field.attribute());
      AttributeValue entry = value.m().getOrDefault(field.attribute(), field.fallback());
      Expr absent = Expr.isPresent(at).negate();
      if (entry == null || entry.type() == AttributeValue.Type.NUL) {
        conditions.add(absent);
      } else if (Comparisons.same(entry, field.fallback())) {
        List<Expr> parts = new ArrayList<>();
        field.codec().requireLike(at, entry, parts);
        parts.forEach(part -> conditions.add(absent.or(part)));
      } else {
        field.codec().requireLike(at, entry, conditions);
      }
    }
  }

  /** The value's attributes, with room for a variant's tag. */
  final AttributeMap attributes(V value, int depth) {
    Subclasses.requireNothingLost(type, value);
    AttributeMap item = new AttributeMap(fields().size() + 1, deeper(depth));
    write(value, item);
    return item;
  }
}
