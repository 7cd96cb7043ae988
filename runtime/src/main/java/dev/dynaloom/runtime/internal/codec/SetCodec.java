package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Stores a set as one of DynamoDB's. It has none for booleans and no empty one, so those are lists.
 */
final class SetCodec<E> extends Codec<Set<E>> {
  static final AttributeValue EMPTY = AttributeValues.list(List.of());

  private final Codec<E> element;

  SetCodec(Codec<E> element) {
    this.element = element;
  }

  @Override
  AttributeValue encode(Set<E> values, int depth) {
    // DynamoDB refuses repeats, and 1.5 and 1.50 are one. Sorting makes equal sets equal requests.
    Map<String, AttributeValue> distinct = new TreeMap<>();
    for (AttributeValue member : ListCodec.encodeAll(element, values, depth)) {
      String text = SdkForm.INSTANCE.text(member);
      if (text == null) {
        throw new CodecException("a set cannot hold null");
      }
      distinct.put(text, member);
    }
    if (element.scalarType() == AttributeType.BOOL && !distinct.isEmpty()) {
      return AttributeValues.list(List.copyOf(distinct.values()));
    }
    return Objects.requireNonNullElse(AttributeValues.setOf(distinct.values()), EMPTY);
  }

  @Override
  Set<E> decode(AttributeValue stored) {
    return switch (stored.type()) {
      case SS, NS, BS, L ->
          new LinkedHashSet<>(ListCodec.decodeAll(element, AttributeValues.elements(stored)));
      default -> throw CodecException.expected("a set", stored);
    };
  }

  @Override
  AttributeValue literal(String text) {
    return EMPTY;
  }

  @Override
  AttributeValue.@Nullable Type usualType() {
    if (element.usualType() == null) {
      return null;
    }
    return switch (element.scalarType()) {
      case S -> AttributeValue.Type.SS;
      case N -> AttributeValue.Type.NS;
      case B -> AttributeValue.Type.BS;
      case BOOL -> AttributeValue.Type.L;
    };
  }

  /** A list is read as a set too, in any order and with repeats. */
  @Override
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    return null;
  }

  @Override
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    conditions.add(
        haveOneSpelling(value)
            ? new Expr.Compare(path, When.Operator.EQ, value)
                .or(new Expr.OfType(path, AttributeValue.Type.L))
            : Expr.isPresent(path));
  }

  @Override
  Change.@Nullable Merging mergingOf(AttributeValue members) {
    return haveOneSpelling(members) ? null : new Change.Merging(element::reread, element.merges());
  }

  private boolean haveOneSpelling(AttributeValue members) {
    return AttributeValues.elements(members).stream()
        .allMatch(member -> List.of(member).equals(element.spellings(member)));
  }

  Codec<E> elements() {
    return element;
  }
}
