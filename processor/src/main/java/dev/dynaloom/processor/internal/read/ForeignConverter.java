package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Adapter;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.Scalar;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * Reads a {@code @DynamoDbConvertedBy}. Such a converter says only at run time what it stores, so
 * that is known only for a key attribute, whose type the table declares.
 */
final class ForeignConverter {
  private static final List<String> KEY_ANNOTATIONS =
      List.of(
          Enhanced.PARTITION_KEY,
          Enhanced.SORT_KEY,
          Enhanced.INDEX_PARTITION_KEY,
          Enhanced.INDEX_SORT_KEY);

  private ForeignConverter() {}

  /** Empty if the property has no such converter. */
  static Optional<FieldType> read(Property property, ReadContext context) throws Refusal {
    Mirror annotation = property.enhanced("DynamoDbConvertedBy").orElse(null);
    if (annotation == null) {
      return Optional.empty();
    }
    TypeElement converter =
        annotation.types("value").stream()
            .flatMap(named -> Classes.element(named).stream())
            .findFirst()
            .orElseThrow(
                () -> new Refusal("the class in its @DynamoDbConvertedBy cannot be found"));
    context.deprecations().note(converter);
    Optional<String> fault =
        Conversion.whyNotUsable(converter, context)
            .or(() -> mismatch(converter, property, context));
    if (fault.isPresent()) {
      throw new Refusal(
          "its converter " + converter.getSimpleName() + " cannot be used: " + fault.get());
    }
    JavaType type =
        Classes.javaType(property.valueType())
            .orElseThrow(
                () ->
                    new Refusal(
                        "it is raw, or has a wildcard or a type variable. Name its type arguments exactly"));
    return Optional.of(
        new FieldType.Adapted(
            type,
            Adapter.CONVERTED_BY,
            Classes.ref(converter),
            new FieldType.ScalarOf(stored(property, context), false)));
  }

  private static Optional<String> mismatch(
      TypeElement converter, Property property, ReadContext context) {
    TypeMirror value = Classes.boxed(property.valueType(), context);
    List<? extends TypeMirror> converted =
        Conversion.argumentsOf(
            converter.asType(),
            "software.amazon.awssdk.enhanced.dynamodb.AttributeConverter",
            context);
    return converted.size() == 1 && context.types().isSameType(converted.get(0), value)
        ? Optional.empty()
        : Optional.of("it is no AttributeConverter<" + Classes.show(value) + ">");
  }

  private static Scalar stored(Property property, ReadContext context) {
    if (KEY_ANNOTATIONS.stream().allMatch(key -> property.enhanced(key).isEmpty())) {
      return Scalar.RAW;
    }
    String attribute = Objects.requireNonNull(property.bean()).attribute();
    Mirror table = Mirror.find(context.root(), "Table").orElseThrow();
    if (table.strings("numericKeys").contains(attribute)) {
      return Scalar.BIG_DECIMAL;
    }
    return table.strings("binaryKeys").contains(attribute) ? Scalar.BYTES : Scalar.STRING;
  }
}
