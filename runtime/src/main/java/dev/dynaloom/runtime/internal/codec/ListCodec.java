package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a list. */
final class ListCodec<E> extends Codec<List<E>> {
  /** A list that loses more elements than this in one write takes a second request. */
  private static final int USUAL_SHRINKAGE = 2;

  private final Codec<E> element;
  private final boolean readsSets;

  ListCodec(Codec<E> element, boolean readsSets) {
    this.element = element;
    this.readsSets = readsSets;
  }

  static <E> List<AttributeValue> encodeAll(
      Codec<E> element, Collection<? extends E> values, int depth) {
    List<AttributeValue> stored = new ArrayList<>(values.size());
    try {
      for (E value : values) {
        stored.add(element.encodePresent(value, depth));
      }
    } catch (RuntimeException e) {
      throw CodecException.atIndex(stored.size(), e);
    }
    return stored;
  }

  static <E> List<E> decodeAll(Codec<E> element, List<AttributeValue> stored) {
    List<E> values = new ArrayList<>(stored.size());
    try {
      for (int i = 0; i < stored.size(); i++) {
        values.add(element.decode(stored.get(i)));
      }
    } catch (RuntimeException e) {
      throw CodecException.atIndex(values.size(), e);
    }
    return values;
  }

  @Override
  AttributeValue encode(List<E> values, int depth) {
    return AttributeValues.list(encodeAll(element, values, deeper(depth)));
  }

  @Override
  List<E> decode(AttributeValue stored) {
    if (stored.type() == AttributeValue.Type.L) {
      return decodeAll(element, stored.l());
    }
    List<AttributeValue> members = AttributeValues.elements(stored);
    if (!readsSets || members.isEmpty()) {
      throw CodecException.expected("a list", stored);
    }
    return decodeAll(element, members);
  }

  @Override
  AttributeValue.@Nullable Type usualType() {
    return readsSets ? AttributeValue.Type.L : null;
  }

  @Override
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    return !holdsRecords() && value.l().stream().allMatch(element::isOnlySpelling)
        ? List.of(value)
        : null;
  }

  @Override
  boolean holdsRecords() {
    return element.holdsRecords();
  }

  /**
   * Elements have no identity, so only one that is unchanged is known again, wherever it has moved.
   */
  @Override
  AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    Map<String, Deque<AttributeValue>> byContents = new HashMap<>();
    for (AttributeValue old : stored.l()) {
      byContents.computeIfAbsent(knownContents(old), absent -> new ArrayDeque<>()).add(old);
    }
    List<AttributeValue> kept = new ArrayList<>();
    for (AttributeValue next : fresh.l()) {
      Deque<AttributeValue> same = byContents.get(knownContents(next));
      kept.add(same == null || same.isEmpty() ? next : element.keepUnknown(same.remove(), next));
    }
    return AttributeValues.list(kept);
  }

  @Override
  @Nullable AttributeValue withoutInitialValues(AttributeValue stored) {
    return element.fillsInAny(stored.l())
        ? AttributeValues.list(stored.l().stream().map(element::rereadBare).toList())
        : null;
  }

  /** Only for a list of records that hold no others: the layout has any other list read first. */
  @Override
  void requireNoUnknown(Path path, AttributeValue fresh, List<Expr> conditions) {
    List<AttributeValue> elements = fresh.l();
    // Any record may have been where a null is now.
    AttributeValue anyRecord =
        elements.stream()
            .filter(next -> next.type() != AttributeValue.Type.NUL)
            .findFirst()
            .orElse(null);
    if (anyRecord != null) {
      int checked = elements.size() + USUAL_SHRINKAGE;
      conditions.add(Expr.noLargerThan(path, AttributeValue.Type.L, checked));
      for (int i = 0; i < checked; i++) {
        AttributeValue next = elements.get(Math.min(i, elements.size() - 1));
        element.requireNoUnknown(
            path.element(i), next.type() == AttributeValue.Type.NUL ? anyRecord : next, conditions);
      }
    }
  }

  @Override
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    List<AttributeValue> elements = value.l();
    conditions.add(new Expr.Exceeds(path, elements.size()).negate());
    if (!elements.isEmpty()) {
      conditions.add(new Expr.Exceeds(path, elements.size() - 1));
    }
    for (int i = 0; i < elements.size(); i++) {
      element.requireLike(path.element(i), elements.get(i), conditions);
    }
  }

  Codec<E> elements() {
    return element;
  }

  @Override
  AttributeValue literal(String text) {
    return AttributeValues.list(List.of());
  }

  private String knownContents(AttributeValue stored) {
    return Comparisons.canonical(element.reread(stored));
  }
}
