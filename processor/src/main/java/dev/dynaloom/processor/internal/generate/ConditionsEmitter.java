package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Scalar;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The class from which conditions and filters on one entity or edge are made. */
record ConditionsEmitter(Context context, ItemType item) {
  /** The types whose stored text does not sort as their values do, or that have no order. */
  private static final Set<Scalar> UNORDERED =
      EnumSet.of(
          Scalar.BOOLEAN,
          Scalar.OFFSET_DATE_TIME,
          Scalar.OFFSET_TIME,
          Scalar.ZONED_DATE_TIME,
          Scalar.DURATION,
          Scalar.PERIOD,
          Scalar.ZONE_ID,
          Scalar.ZONE_OFFSET);

  /** A field that is only inside keys has no attribute for DynamoDB to test. */
  static List<Field> fields(ItemType item) {
    return item.fields().stream().filter(field -> !field.keyOnly()).toList();
  }

  TypeSpec emit() {
    TypeSpec.Builder conditions =
        TypeSpec.classBuilder(context.names().conditions(item))
            .addJavadoc(
                Javadoc.of(
                    "The fields of "
                        + Javadoc.code(item.javaClass())
                        + ", for conditions and filters."))
            .addModifiers(Names.visibility(item))
            .addModifiers(Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().build())
            .addMethod(
                MethodSpec.methodBuilder("exists")
                    .addJavadoc(Javadoc.of("Holds if a value is stored under the key."))
                    .addModifiers(Modifier.PUBLIC)
                    .returns(Types.runtime("Condition"))
                    .addStatement(
                        "return $T.exists($L)",
                        Types.internal("expression", "Operands"),
                        Code.string(context.model().schema().partitionKey()))
                    .build());
    fields(item).forEach(field -> conditions.addMethod(operand(field)));
    return conditions.build();
  }

  private MethodSpec operand(Field field) {
    FieldType type = field.type();
    TypeName value = Types.of(field);
    if (type instanceof FieldType.ScalarOf scalar && scalar.scalar() == Scalar.STRING) {
      return operand(field, "text", Types.runtime("Operand", "OfText"));
    }
    if (type instanceof FieldType.ListOf list) {
      return operand(field, "list", elements(value, list.element()));
    }
    if (type instanceof FieldType.SetOf set) {
      return operand(field, "set", elements(value, set.element()));
    }
    return !field.numberAsString() && type.storesScalar(scalar -> !UNORDERED.contains(scalar))
        ? operand(field, "ordered", Types.generic(Types.runtime("Operand", "Ordered"), value))
        : operand(field, "of", Types.generic(Types.runtime("Operand"), value));
  }

  private static TypeName elements(TypeName collection, FieldType element) {
    return Types.generic(
        Types.runtime("Operand", "OfElements"), collection, Types.of(element.javaType()));
  }

  private MethodSpec operand(Field field, String factory, TypeName type) {
    return MethodSpec.methodBuilder(field.name())
        .addJavadoc(Javadoc.of("The attribute " + Javadoc.code(field.attribute()) + "."))
        .addModifiers(Modifier.PUBLIC)
        .returns(type)
        .addStatement(
            "return $T.$L($L)",
            Types.internal("codec", "FieldOperands"),
            factory,
            context.field(item, field))
        .build();
  }
}
