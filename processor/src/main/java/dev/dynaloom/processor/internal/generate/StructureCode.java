package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The fields of a record or class, and the code that writes and reads them. */
record StructureCode(Context context, Structure structure) {
  private static final ClassName OPTIONALS = Types.internal("codec", "Optionals");

  /** A {@code StoredField} for each field. */
  List<FieldSpec> constants(@Nullable Field ttl, Modifier... modifiers) {
    List<FieldSpec> constants = new ArrayList<>();
    for (Field field : structure.readFields()) {
      constants.add(
          FieldSpec.builder(
                  Types.generic(Types.STORED_FIELD, Types.of(field)), constant(field), modifiers)
              .initializer(
                  "$>$>\n$L$<$<", withInitialValue(field, storedField(field, field.equals(ttl))))
              .build());
    }
    return constants;
  }

  /** The constants of some fields, in a list. */
  CodeBlock list(List<Field> fields) {
    return CodeBlock.of(
        "$T.of($L)",
        List.class,
        fields.stream()
            .map(field -> Code.literal(constant(field)))
            .collect(CodeBlock.joining(",$W")));
  }

  /** A name for that list which no field's constant has. */
  String listName() {
    NameAllocator names = new NameAllocator();
    structure.readFields().forEach(field -> names.newName(constant(field)));
    return names.newName("FIELDS");
  }

  /** Takes the required fields that may be null all the same, since the runtime fills them. */
  MethodSpec write(Set<Field> filledLater) {
    MethodSpec.Builder method =
        Code.override("write", Modifier.PROTECTED, TypeName.VOID)
            .addParameter(Types.of(structure.javaClass()), "value")
            .addParameter(Types.ATTRIBUTE_MAP, "item");
    for (Field field : structure.fields()) {
      String suffix = field.required() && filledLater.contains(field) ? "Nullable" : suffix(field);
      CodeBlock value = Code.get("value", field);
      method.addStatement(
          "$L.write$L(item, $L)",
          constant(field),
          suffix,
          field.isOptionalPrimitive() ? Code.call(OPTIONALS, "boxed", value) : value);
    }
    return method.build();
  }

  MethodSpec read(Modifier visibility) {
    return Code.override("read", visibility, Types.of(structure.javaClass()))
        .addParameter(Types.ITEM, "item")
        .addCode(readInto(structure))
        .build();
  }

  /** The method by which a bean says that its initial values are not stored data; else none. */
  List<MethodSpec> leavesAbsent() {
    return structure.construction().leavesAbsent()
        ? List.of(
            Code.override("leavesAbsent", Modifier.PROTECTED, TypeName.BOOLEAN)
                .addStatement("return true")
                .build())
        : List.of();
  }

  /**
   * Makes a {@code target}, which has some or all of this structure's fields, from the variable
   * {@code item}. The typed locals select the right one among overloaded constructors and setters.
   */
  CodeBlock readInto(Structure target) {
    NameAllocator locals = new NameAllocator();
    locals.newName("item");
    structure.readFields().forEach(field -> locals.newName(constant(field)));
    // A local would hide a class on which a static method is called.
    target.construction().classes().stream()
        .map(type -> type.simpleNames().get(0))
        .distinct()
        .forEach(locals::newName);
    CodeBlock.Builder code = CodeBlock.builder();
    String keys = target.keyViews().isEmpty() ? "item" : locals.newName("keys");
    if (!target.keyViews().isEmpty()) {
      code.addStatement(
          "$T $L = $T.of($L, $L, item)",
          Types.ITEM,
          keys,
          Types.internal("schema", "KeyViews"),
          context.names().schema(),
          Names.INSTANCE);
    }
    for (Field field : target.readFields()) {
      code.addStatement(
          "$T $L = $L",
          Types.declared(field),
          locals.newName(field.name(), field),
          valueIn(target.keyViews().contains(field) ? keys : "item", field));
    }
    ConstructionCode construction = new ConstructionCode(target.readFields(), locals);
    return code.add(construction.returning(target.javaClass(), target.construction())).build();
  }

  private CodeBlock withInitialValue(Field field, CodeBlock storedField) {
    return structure.initialised().contains(field)
        ? Code.call(
            Types.internal("codec", "InitialValue"),
            "of",
            storedField,
            CodeBlock.of(
                "() -> $L.$L()",
                ConstructionCode.empty(structure.construction()),
                field.getter().name()))
        : storedField;
  }

  String constant(Field field) {
    return context.constant(structure, field);
  }

  /** Whether an update can add and remove members, which needs DynamoDB's own kind of set. */
  static boolean isNativeSet(Field field) {
    return field.required()
        && field.type() instanceof FieldType.SetOf set
        && !set.element().storesScalar(scalar -> scalar == Scalar.BOOLEAN);
  }

  private CodeBlock valueIn(String item, Field field) {
    CodeBlock value = CodeBlock.of("$L.read$L($L)", constant(field), suffix(field), item);
    return field.isOptionalPrimitive()
        ? Code.call(OPTIONALS, "of" + GeneratedNames.capitalised(Types.of(field).toString()), value)
        : value;
  }

  private static String suffix(Field field) {
    return switch (field.presence()) {
      case REQUIRED -> "";
      case NULLABLE -> "Nullable";
      case OPTIONAL -> field.isOptionalPrimitive() ? "Nullable" : "Optional";
    };
  }

  private CodeBlock storedField(Field field, boolean ttl) {
    CodeBlock name = Code.string(field.name());
    CodecCode codecs = new CodecCode(context, field, ttl);
    CodeBlock code =
        field.required() && field.type() instanceof FieldType.SetOf set
            ? Code.call(Types.STORED_FIELD, "ofSet", name, codecs.of(set.element()))
            : Code.call(Types.STORED_FIELD, "of", name, codecs.of(field.type()));
    if (!field.attribute().equals(field.name())) {
      code = Code.chain(code, "storedAs", Code.string(field.attribute()));
    }
    if (!field.required() && context.model().structures().contains(structure)) {
      code = Code.chain(code, "optional");
    }
    return field.defaultValue() == null
        ? code
        : Code.chain(code, "withDefault", Code.string(field.defaultValue()));
  }
}
