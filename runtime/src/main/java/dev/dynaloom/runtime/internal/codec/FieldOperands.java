package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.Operand;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Operands;
import java.util.List;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Makes the operand of a field, for generated conditions. */
public final class FieldOperands {
  private FieldOperands() {}

  public static <V> Operand<V> of(StoredField<V> field) {
    return Operands.of(field.attribute(), field::encodeOrAbsent);
  }

  public static <V> Operand.Ordered<V> ordered(StoredField<V> field) {
    return Operands.ordered(field.attribute(), field::encodeOrAbsent);
  }

  public static Operand.OfText text(StoredField<String> field) {
    return Operands.text(field.attribute());
  }

  public static <E> Operand.OfElements<List<E>, E> list(StoredField<List<E>> field) {
    return Operands.elements(
        field.attribute(), field::encodeOrAbsent, element -> only(field.encode(List.of(element))));
  }

  public static <E> Operand.OfElements<Set<E>, E> set(StoredField<Set<E>> field) {
    return Operands.elements(
        field.attribute(), field::encodeOrAbsent, element -> only(field.encode(Set.of(element))));
  }

  private static AttributeValue only(AttributeValue collection) {
    return AttributeValues.elements(collection).get(0);
  }
}
