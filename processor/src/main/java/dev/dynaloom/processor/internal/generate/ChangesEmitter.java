package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The class through which an update names its changes. */
record ChangesEmitter(Context context, ItemType item) {
  /** The ways to change a field. Each is a method, named by its prefix and the field. */
  enum Verb {
    SET("", "Sets %s."),
    REMOVE("remove", "Removes %s."),
    ADD("add", "Adds to %s, which counts as 0 if it is absent. Concurrent additions all count."),
    ADD_TO("addTo", "Adds members to %s."),
    REMOVE_FROM("removeFrom", "Removes members from %s."),
    APPEND_TO("appendTo", "Appends elements to %s.");

    private final String prefix;
    private final String javadoc;

    Verb(String prefix, String javadoc) {
      this.prefix = prefix;
      this.javadoc = javadoc;
    }

    String method(Field field) {
      return this == SET ? field.name() : prefix + GeneratedNames.capitalised(field.name());
    }

    int arity() {
      return this == REMOVE ? 0 : 1;
    }

    private boolean appliesTo(Field field) {
      return switch (this) {
        case SET -> true;
        case REMOVE -> !field.required();
        case ADD ->
            field.type() instanceof FieldType.ScalarOf type
                && type.scalar().isNumber()
                && !field.numberAsString();
        case ADD_TO, REMOVE_FROM -> StructureCode.isNativeSet(field);
        case APPEND_TO -> field.type() instanceof FieldType.ListOf;
      };
    }
  }

  /** How an update may change the field: not at all if it is an id, the version or a copy. */
  static List<Verb> verbs(ItemType item, Field field) {
    boolean fixed =
        item.ids().contains(field)
            || field.equals(item.version())
            || item.copies().contains(field)
            || item.retention() == ItemType.Retention.APPEND_ONLY;
    return fixed
        ? List.of()
        : Arrays.stream(Verb.values()).filter(verb -> verb.appliesTo(field)).toList();
  }

  TypeSpec emit() {
    TypeSpec.Builder changes =
        TypeSpec.classBuilder(context.names().changes(item))
            .addJavadoc(
                Javadoc.of(
                    "The changes of one update to "
                        + Javadoc.code(item.javaClass())
                        + ". What it does not name stays as it is."))
            .addModifiers(
                item.retention() == ItemType.Retention.APPEND_ONLY
                    ? new Modifier[0]
                    : Names.visibility(item))
            .addModifiers(Modifier.FINAL)
            .addField(Types.FIELD_CHANGES, "changes", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(Types.FIELD_CHANGES, "changes")
                    .addStatement("this.changes = changes")
                    .build());
    for (Field field : item.fields()) {
      verbs(item, field).forEach(verb -> changes.addMethod(method(verb, field)));
    }
    return changes.build();
  }

  private MethodSpec method(Verb verb, Field field) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(verb.method(field))
            .addJavadoc(Javadoc.of(verb.javadoc.replace("%s", Javadoc.code(field.name()))))
            .addModifiers(Modifier.PUBLIC)
            .returns(context.names().changes(item));
    List<CodeBlock> arguments = new ArrayList<>(List.of(context.field(item, field)));
    parameter(verb, field)
        .ifPresent(
            parameter -> {
              method.addParameter(parameter);
              arguments.add(Code.literal(parameter.name()));
            });
    TypeName boxed = Types.of(field).box();
    if (verb == Verb.ADD
        && field
            .type()
            .storesScalar(scalar -> scalar.isWholeNumber() && scalar != Scalar.BIG_INTEGER)) {
      arguments.add(CodeBlock.of("$1T.MIN_VALUE, $1T.MAX_VALUE", boxed));
    }
    return method
        .addStatement(
            "changes.$L($L)",
            verb == Verb.SET ? "set" : verb.prefix,
            CodeBlock.join(arguments, ", "))
        .addStatement("return this")
        .build();
  }

  private static Optional<ParameterSpec> parameter(Verb verb, Field field) {
    TypeName type = Types.of(field);
    ParameterSpec.Builder parameter =
        switch (verb) {
          case REMOVE -> null;
          case SET -> ParameterSpec.builder(type, "value");
          case ADD ->
              ParameterSpec.builder(type.isBoxedPrimitive() ? type.unbox() : type, "amount");
          case ADD_TO, REMOVE_FROM -> ParameterSpec.builder(elementsOf(type), "members");
          case APPEND_TO -> ParameterSpec.builder(elementsOf(type), "elements");
        };
    return Optional.ofNullable(parameter).map(ParameterSpec.Builder::build);
  }

  private static TypeName elementsOf(TypeName collection) {
    return Types.collectionOf(((ParameterizedTypeName) collection).typeArguments().get(0));
  }
}
