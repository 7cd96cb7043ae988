package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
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
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.naming.Reserved;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
    APPEND_TO("appendTo", "Appends elements to %s."),
    IN("in", "Changes some fields of %s, which must be present, and leaves the others."),
    PUT_IN("putIn", "Sets %s, and leaves the others."),
    ADD_IN("addIn", ADD.javadoc),
    REMOVE_KEY("removeFrom", "Removes %s, if it is there.");

    private final String prefix;
    private final String javadoc;

    Verb(String prefix, String javadoc) {
      this.prefix = prefix;
      this.javadoc = javadoc;
    }

    String method(Field field) {
      return this == SET ? field.name() : prefix + GeneratedNames.capitalised(field.name());
    }

    /** Not counting the keys of an entry. */
    int arity() {
      return this == REMOVE || this == REMOVE_KEY ? 0 : 1;
    }

    private boolean reachesInside() {
      return compareTo(IN) >= 0;
    }

    private boolean appliesTo(FieldPlace place) {
      Field field = place.field();
      boolean entry = place.isEntry();
      boolean number =
          place.type() instanceof FieldType.ScalarOf type
              && type.scalar().isNumber()
              && !field.numberAsString();
      return switch (this) {
        case SET -> !entry;
        case REMOVE -> !entry && !field.required();
        case ADD -> !entry && number;
        case ADD_TO, REMOVE_FROM -> StructureCode.isNativeSet(field);
        case APPEND_TO -> field.type() instanceof FieldType.ListOf;
        case IN -> place.type() instanceof FieldType.Nested;
        case PUT_IN, REMOVE_KEY -> entry;
        case ADD_IN -> entry && number;
      };
    }

    /** The method of the runtime's {@code FieldChanges}. */
    private String call() {
      return switch (this) {
        case SET, PUT_IN -> "set";
        case REMOVE_KEY -> REMOVE.prefix;
        case ADD_IN -> ADD.prefix;
        default -> prefix;
      };
    }
  }

  private record Method(Verb verb, FieldPlace place) {
    boolean claim(MethodNames names) {
      return names.claim(place, verb.prefix, place.keys().size() + verb.arity());
    }
  }

  /** How an update may change the whole field. The methods that reach inside give way to these. */
  static List<Verb> verbs(ItemType item, Field field) {
    return isFixed(item, field)
        ? List.of()
        : methods(field, Code.literal(field)).stream()
            .map(Method::verb)
            .filter(verb -> !verb.reachesInside())
            .toList();
  }

  private static boolean isFixed(ItemType item, Field field) {
    return item.isManaged(field) || item.retention() == ItemType.Retention.APPEND_ONLY;
  }

  TypeSpec emit() {
    ClassName name = context.names().changes(item);
    NestedClasses nested = new NestedClasses(context, name);
    List<Method> methods =
        item.fields().stream()
            .filter(field -> !isFixed(item, field))
            .flatMap(field -> methods(field, context.field(item, field)).stream())
            .toList();
    return changes(name, item.structure(), methods, nested)
        .addModifiers(
            item.retention() == ItemType.Retention.APPEND_ONLY
                ? new Modifier[0]
                : Names.visibility(item))
        .addModifiers(Modifier.FINAL)
        .addTypes(nested.emit((inner, record) -> changes(inner, record, methods(record), nested)))
        .build();
  }

  private List<Method> methods(Structure record) {
    return record.fields().stream()
        .flatMap(field -> methods(field, context.field(record, field)).stream())
        .toList();
  }

  private static List<Method> methods(Field field, CodeBlock constant) {
    List<Method> methods = new ArrayList<>();
    for (FieldPlace place : FieldPlace.within(field, constant)) {
      Arrays.stream(Verb.values())
          .filter(verb -> verb.appliesTo(place))
          .forEach(verb -> methods.add(new Method(verb, place)));
    }
    return methods;
  }

  private TypeSpec.Builder changes(
      ClassName name, Structure structure, List<Method> methods, NestedClasses nested) {
    TypeSpec.Builder changes =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                Javadoc.of(
                    "The changes of one update to "
                        + Javadoc.code(structure.javaClass())
                        + ". What it does not name stays as it is."))
            .addField(Types.FIELD_CHANGES, "changes", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(Types.FIELD_CHANGES, "changes")
                    .addStatement("this.changes = changes")
                    .build());
    MethodNames names = new MethodNames(structure.fields(), Reserved.OBJECT);
    methods.stream()
        .filter(method -> !method.verb().reachesInside())
        .forEach(method -> method.claim(names));
    for (Method method : methods) {
      // NameClashes has passed these, and they may share a name where their arities differ.
      boolean checked = name.enclosingClassName() == null && !method.verb().reachesInside();
      if (checked || method.claim(names)) {
        changes.addMethod(method(method.verb(), method.place(), nested).returns(name).build());
      }
    }
    return changes;
  }

  private static MethodSpec.Builder method(Verb verb, FieldPlace place, NestedClasses nested) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(place.method(verb.prefix))
            .addJavadoc(Javadoc.of(verb.javadoc.replace("%s", place.describe())))
            .addModifiers(Modifier.PUBLIC)
            .addParameters(place.keys());
    if (verb == Verb.IN) {
      ClassName inner = nested.of((FieldType.Nested) place.type());
      return method
          .addParameter(Types.generic(Consumer.class, inner), "inside")
          .addStatement("inside.accept(new $T(changes.in($L)))", inner, place.code())
          .addStatement("return this");
    }
    List<CodeBlock> arguments = new ArrayList<>(List.of(place.code()));
    parameter(verb, place.javaType())
        .ifPresent(
            parameter -> {
              method.addParameter(parameter);
              arguments.add(Code.literal(parameter.name()));
            });
    if ((verb == Verb.ADD || verb == Verb.ADD_IN)
        && place
            .type()
            .storesScalar(scalar -> scalar.isWholeNumber() && scalar != Scalar.BIG_INTEGER)) {
      arguments.add(CodeBlock.of("$1T.MIN_VALUE, $1T.MAX_VALUE", place.javaType().box()));
    }
    return method
        .addStatement("changes.$L($L)", verb.call(), CodeBlock.join(arguments, ", "))
        .addStatement("return this");
  }

  private static Optional<ParameterSpec> parameter(Verb verb, TypeName type) {
    ParameterSpec.Builder parameter =
        switch (verb) {
          case REMOVE, REMOVE_KEY, IN -> null;
          case SET, PUT_IN -> ParameterSpec.builder(type, "value");
          case ADD, ADD_IN ->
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
