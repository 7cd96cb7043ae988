package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.naming.Reserved;
import java.util.ArrayList;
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
          Scalar.ZONE_OFFSET,
          Scalar.RAW,
          Scalar.JSON);

  /** A field that is only inside keys has no attribute for DynamoDB to test. */
  static List<Field> fields(ItemType item) {
    return item.fields().stream().filter(field -> !field.keyOnly()).toList();
  }

  TypeSpec emit() {
    ClassName name = context.names().conditions(item);
    NestedClasses nested = new NestedClasses(context, name);
    TypeSpec.Builder conditions =
        classFor(name, item.structure())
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

    MethodNames names = new MethodNames(item.fields(), Reserved.CONDITIONS);
    for (Field field : fields(item)) {
      conditions.addMethods(
          operands(FieldPlace.within(field, context.field(item, field)), names, nested));
    }
    return conditions
        .addTypes(nested.emit((inner, record) -> inside(inner, record, nested)))
        .build();
  }

  private TypeSpec.Builder inside(ClassName name, Structure record, NestedClasses nested) {
    ClassName type = Types.of(record.javaClass());
    TypeSpec.Builder conditions =
        classFor(name, record)
            .superclass(Types.generic(Types.internal("codec", "PlaceOperand"), type))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(Types.generic(Types.internal("codec", "Placed"), type), "place")
                    .addStatement("super(place)")
                    .build());
    MethodNames names = new MethodNames(record.fields(), Reserved.NESTED_CONDITIONS);
    for (Field field : record.fields()) {
      CodeBlock place = CodeBlock.of("at($L)", context.field(record, field));
      conditions.addMethods(operands(FieldPlace.within(field, place), names, nested));
    }
    return conditions;
  }

  private static TypeSpec.Builder classFor(ClassName name, Structure structure) {
    return TypeSpec.classBuilder(name)
        .addJavadoc(
            Javadoc.of(
                "The fields of "
                    + Javadoc.code(structure.javaClass())
                    + ", for conditions and filters."));
  }

  /** Takes a field, followed by its entries. */
  private static List<MethodSpec> operands(
      List<FieldPlace> places, MethodNames names, NestedClasses nested) {
    List<MethodSpec> methods = new ArrayList<>();
    FieldPlace whole = places.get(0);
    if (names.claim(whole, "", 0)) {
      String javadoc = "The attribute " + Javadoc.code(whole.field().attribute()) + ".";
      methods.add(operand(method(whole, "", javadoc), whole));
    }
    for (FieldPlace place : places) {
      if (place.type() instanceof FieldType.Nested record) {
        if (names.claim(place, "in", place.keys().size())) {
          ClassName inner = nested.of(record);
          methods.add(
              method(place, "in", "The fields of " + place.describe() + ".")
                  .returns(inner)
                  .addStatement("return new $T($L)", inner, place.code())
                  .build());
        }
      } else if (place.isEntry() && names.claim(place, "in", place.keys().size())) {
        methods.add(operand(method(place, "in", "The value of " + place.describe() + "."), place));
      }
    }
    return methods;
  }

  private static MethodSpec.Builder method(FieldPlace place, String prefix, String javadoc) {
    return MethodSpec.methodBuilder(place.method(prefix))
        .addJavadoc(Javadoc.of(javadoc))
        .addModifiers(Modifier.PUBLIC)
        .addParameters(place.keys());
  }

  private static MethodSpec operand(MethodSpec.Builder method, FieldPlace place) {
    FieldType type = place.type();
    TypeName value = place.javaType();
    if (type instanceof FieldType.ScalarOf scalar && scalar.scalar() == Scalar.STRING) {
      return operand(method, place, "text", Types.runtime("Operand", "OfText"));
    }
    if (type instanceof FieldType.ListOf list) {
      return operand(method, place, "list", elements(value, list.element()));
    }
    if (type instanceof FieldType.SetOf set) {
      return operand(method, place, "set", elements(value, set.element()));
    }
    return !place.field().numberAsString()
            && type.storesScalar(scalar -> !UNORDERED.contains(scalar))
        ? operand(
            method, place, "ordered", Types.generic(Types.runtime("Operand", "Ordered"), value))
        : operand(method, place, "of", Types.generic(Types.runtime("Operand"), value));
  }

  private static TypeName elements(TypeName collection, FieldType element) {
    return Types.generic(
        Types.runtime("Operand", "OfElements"), collection, Types.of(element.javaType()));
  }

  private static MethodSpec operand(
      MethodSpec.Builder method, FieldPlace place, String factory, TypeName type) {
    return method
        .returns(type)
        .addStatement(
            "return $T.$L($L)", Types.internal("codec", "FieldOperands"), factory, place.code())
        .build();
  }
}
