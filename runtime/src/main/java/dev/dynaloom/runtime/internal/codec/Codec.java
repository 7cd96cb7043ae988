package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The stored form of one Java type. Its failures are {@link CodecException}s, to which each caller
 * adds its step of the path.
 */
public abstract class Codec<V> {
  /** DynamoDB nests 32 levels, and the innermost value is one of them. */
  private static final int MAX_DEPTH = 31;

  Codec() {}

  /** Takes the number of lists and maps that are around the value. */
  abstract AttributeValue encode(V value, int depth);

  abstract V decode(AttributeValue stored);

  /** Whether there are records in it, whose stored maps may have entries that are no field. */
  boolean holdsRecords() {
    return false;
  }

  /** Returns {@code fresh} with the entries of the records in {@code stored} that are no field. */
  AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    return fresh;
  }

  /**
   * The stored form of a readable value without what its beans fill in; null if they fill in
   * nothing.
   */
  @Nullable AttributeValue withoutInitialValues(AttributeValue stored) {
    return null;
  }

  final boolean fillsInAny(Collection<AttributeValue> stored) {
    return holdsRecords()
        && stored.stream()
            .anyMatch(each -> !meansAbsent(each) && withoutInitialValues(each) != null);
  }

  /** Adds conditions that hold only if {@link #keepUnknown} would find nothing to keep there. */
  void requireNoUnknown(Path path, AttributeValue fresh, List<Expr> conditions) {}

  /**
   * All that is stored in the usual way and reads as the same as this stored value; null if there
   * is too much of that to list.
   */
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    return holdsRecords() ? null : List.of(value);
  }

  /**
   * Whether nothing else reads as the same as this stored value, so that DynamoDB can compare it.
   */
  final boolean isOnlySpelling(AttributeValue value) {
    List<AttributeValue> all = spellings(value);
    return all != null && all.size() == 1 && usualType() == null;
  }

  /** Whether a converter may read several stored values as one. */
  boolean merges() {
    return false;
  }

  /** For a set: null if DynamoDB finds these members wherever a read does. */
  Change.@Nullable Merging mergingOf(AttributeValue members) {
    return null;
  }

  /** The type that this writes, if it also reads others as the Enhanced Client does. */
  AttributeValue.@Nullable Type usualType() {
    return null;
  }

  /**
   * Holds where what is stored is so unusual that no comparison says anything; null if nothing is.
   */
  @Nullable Expr unusual(Path path) {
    AttributeValue.Type type = usualType();
    return type == null ? null : Expr.hasAnotherType(path, type);
  }

  /** The condition, which is about the usual forms, widened to take in the others. */
  final Expr orUnusual(Path path, Expr usual) {
    Expr unusual = unusual(path);
    return unusual == null ? usual : usual.or(unusual);
  }

  /** Adds conditions that all hold if what is stored there reads as the same as {@code value}. */
  final void requireLike(Path path, AttributeValue value, List<Expr> conditions) {
    if (value.type() == AttributeValue.Type.NUL) {
      conditions.add(Expr.isPresent(path).negate());
      return;
    }
    List<Expr> usual = new ArrayList<>();
    List<AttributeValue> all = spellings(value);
    if (all == null) {
      requireSimilar(path, value, usual);
    } else {
      usual.add(Expr.oneOf(path, all));
    }
    usual.forEach(part -> conditions.add(orUnusual(path, part)));
  }

  /** As {@link #requireLike}, among the usual forms of a value whose spellings cannot be listed. */
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    conditions.add(Expr.isPresent(path));
  }

  /**
   * Holds only where a usual form reads as less than the value, for {@code LT}, or as greater, for
   * {@code GT}. Null if DynamoDB can never tell.
   */
  @Nullable Expr surely(Path path, When.Operator side, AttributeValue value) {
    return new Expr.Compare(path, side, value);
  }

  /** What a stored value is read as, in a form that DynamoDB would put in the right order. */
  AttributeValue sortable(AttributeValue stored) {
    return reread(stored);
  }

  /** Holds where a stored time begins with its day, in UTC; null if DynamoDB can never tell. */
  @Nullable Expr plainTime(Path path) {
    return null;
  }

  /** Whether a collection may hold null in place of such a value. */
  boolean permitsNull() {
    return false;
  }

  /** The stored form of what a read gives. What cannot be read stays as it is. */
  final AttributeValue reread(AttributeValue stored) {
    try {
      return encode(decode(stored), 0);
    } catch (RuntimeException unreadable) {
      return stored;
    }
  }

  /** As {@link #reread}, but the initial values of beans stay absent. */
  final AttributeValue rereadBare(AttributeValue stored) {
    try {
      AttributeValue bare = withoutInitialValues(stored);
      return bare == null ? reread(stored) : bare;
    } catch (RuntimeException unreadable) {
      return stored;
    }
  }

  /** Whether a stored value stands for none. Other programs store NULL where we store nothing. */
  boolean meansAbsent(AttributeValue stored) {
    return stored.type() == AttributeValue.Type.NUL;
  }

  /** The stored form of the text of a {@code @Default}. */
  AttributeValue literal(String text) {
    throw new IllegalStateException("This type cannot have a default");
  }

  /** Only for the types that can be in a key, in a set, or the keys of a map. */
  AttributeType scalarType() {
    throw new IllegalStateException("This type is not stored as a scalar");
  }

  /** Encodes what the type system calls present, but a user's code may have left null. */
  final AttributeValue encodePresent(@Nullable V value, int depth) {
    if (value == null) {
      if (permitsNull()) {
        return AttributeValues.NULL;
      }
      throw new CodecException("null is not allowed here");
    }
    return encode(value, depth);
  }

  /** The depth inside a list or map. The limit also ends a cycle of mutable objects. */
  static int deeper(int depth) {
    if (depth >= MAX_DEPTH) {
      throw new CodecException("DynamoDB nests at most " + MAX_DEPTH + " lists and maps");
    }
    return depth + 1;
  }
}
