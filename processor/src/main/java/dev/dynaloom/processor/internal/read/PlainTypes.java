package dev.dynaloom.processor.internal.read;

import dev.dynaloom.internal.key.TextStyle;
import dev.dynaloom.processor.internal.model.Adapter;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.Scalar;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the types that have no parts: scalars, enums, and what the runtime stores as a scalar. */
record PlainTypes(ReadContext context) {
  private static final Map<JavaType, FieldType.ScalarOf> SCALARS = scalars();

  /** Where a type stands. An element is a list's, or the value of a map's entry. */
  enum Role {
    FIELD,
    ELEMENT,
    MEMBER,
    KEY
  }

  private static Map<JavaType, FieldType.ScalarOf> scalars() {
    Map<JavaType, FieldType.ScalarOf> scalars = new HashMap<>();
    for (Scalar scalar :
        Scalar.values()) { // Where there is no primitive, no type matches the first key, or the
      // second replaces it.
      scalars.put(scalar.javaType(true), new FieldType.ScalarOf(scalar, true));
      scalars.put(scalar.javaType(false), new FieldType.ScalarOf(scalar, false));
    }
    return Map.copyOf(scalars);
  }

  Optional<FieldType> read(TypeMirror type, JavaType javaType, Role role) throws Refusal {
    String name =
        Classes.element(type)
            .map(found -> found.getQualifiedName().toString())
            .orElse(javaType.toString());
    Optional<Adapter> adapter = Adapter.of(name, context.enhancedClient(), role == Role.KEY);
    if (adapter.isPresent()) {
      return Optional.of(
          new FieldType.Adapted(javaType, adapter.get(), null, adapter.get().stored(style())));
    }
    if (role != Role.ELEMENT && Classes.is(type, Object.class)) {
      throw new Refusal(
          "Object is supported only in a Map<String, Object> or a List<Object>. Use AttributeValue, or give it a Converter");
    }
    return scalar(javaType);
  }

  Optional<FieldType> scalar(JavaType type) {
    return Optional.ofNullable(SCALARS.get(type))
        .map(found -> new FieldType.ScalarOf(found.scalar(), found.primitive(), style()));
  }

  FieldType enumeration(TypeElement type) throws Refusal {
    FieldType.EnumOf named = byName(type);
    if (!context.enhancedClient()) {
      return named;
    }
    if (!named.declared().equals(named.javaNames())) {
      throw new Refusal(
          "the Enhanced Client stores a constant as its toString(), whatever its @Variant. Override that instead");
    }
    return mayOverrideToString(type)
        ? new FieldType.Adapted(
            named.javaType(), Adapter.ENUM_OF, null, new FieldType.ScalarOf(Scalar.STRING, false))
        : named;
  }

  /** An enum is not final if a constant has a body, into which no processor can see. */
  private static boolean mayOverrideToString(TypeElement type) {
    return !type.getModifiers().contains(Modifier.FINAL)
        || Mirror.anyNamed(type.getAnnotationMirrors(), "ToString")
        || ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .anyMatch(
                method ->
                    method.getSimpleName().contentEquals("toString")
                        && method.getParameters().isEmpty());
  }

  private TextStyle style() {
    return context.enhancedClient() ? TextStyle.ENHANCED : TextStyle.SORTED;
  }

  private static FieldType.EnumOf byName(TypeElement type) throws Refusal {
    Map<String, String> byStoredName = new LinkedHashMap<>();
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        String name = member.getSimpleName().toString();
        String stored =
            Mirror.find(member, "Variant").map(found -> found.stringOr("value", name)).orElse(name);
        String other = byStoredName.put(stored, name);
        if (other != null) {
          throw new Refusal(
              other
                  + " and "
                  + name
                  + " would both be stored as '"
                  + stored
                  + "'. Rename one with @Variant, or merge them with @UpgradedBy");
        }
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(stored)) {
          throw new Refusal("the @Variant of " + name + " holds half of a surrogate pair");
        }
      }
    }
    if (byStoredName.isEmpty()) {
      throw new Refusal(type.getSimpleName() + " has no constants. Add one");
    }
    return new FieldType.EnumOf(
        Classes.ref(type), List.copyOf(byStoredName.keySet()), List.copyOf(byStoredName.values()));
  }
}
