package dev.dynaloom.tools.internal.importer;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.tools.internal.value.JsonText;
import dev.dynaloom.tools.internal.value.Value;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Infers Java types from sample values. Maps become records, which it collects. */
final class ComponentTypes {
  static final ClassName STRING = ClassName.get(String.class);
  static final TypeName WHOLE = TypeName.LONG.box();
  static final TypeName DECIMAL = ClassName.get(BigDecimal.class);

  private final String packageName;
  private final JavaNames typeNames;
  private final List<String> guesses;
  private final Map<String, List<Component>> records = new LinkedHashMap<>();

  ComponentTypes(String packageName, JavaNames typeNames, List<String> guesses) {
    this.packageName = packageName;
    this.typeNames = typeNames;
    this.guesses = guesses;
  }

  Map<String, List<Component>> records() {
    return records;
  }

  /** A component for each attribute that the items have and that can be typed. */
  List<Component> of(String owner, List<Map<String, Value>> items, JavaNames names) {
    Map<String, List<Value>> values = new LinkedHashMap<>();
    for (Map<String, Value> item : items) {
      item.forEach(
          (name, value) -> values.computeIfAbsent(name, k -> new ArrayList<>()).add(value));
    }
    List<Component> components = new ArrayList<>();
    values.forEach(
        (attribute, all) -> {
          boolean reserved = attribute.isEmpty() || Bookkeeping.isOurs(attribute);
          TypeName type = reserved ? null : typeOf(owner + " " + attribute, all);
          if (type == null) {
            guesses.add(
                owner
                    + " leaves out '"
                    + attribute
                    + (reserved ? "', as the name is reserved" : "', whose values differ in type")
                    + ". Writes keep it as it is.");
          } else {
            components.add(
                new Component(names.member(attribute), attribute, type, all.size() < items.size()));
          }
        });
    return components;
  }

  /** A type other than String only where it would store the very same text. */
  static TypeName ofTexts(List<String> texts) {
    if (isCanonical(ScalarType.UUID, texts)) {
      return ClassName.get(UUID.class);
    }
    if (isCanonical(ScalarType.DATE, texts)) {
      return ClassName.get(LocalDate.class);
    }
    return isCanonical(ScalarType.INSTANT, texts) ? ClassName.get(Instant.class) : STRING;
  }

  /** Returns null if the values are of several types. */
  private @Nullable TypeName typeOf(String name, List<Value> values) {
    if (values.isEmpty()) {
      return STRING;
    }
    if (values.stream().map(JsonText::typeOf).distinct().count() > 1) {
      return null;
    }
    if (values.get(0) instanceof Value.Simple first) {
      List<String> texts = values.stream().map(Value::display).toList();
      return switch (first.type()) {
        case S -> ofTexts(texts);
        case N -> isCanonical(ScalarType.LONG, texts) ? WHOLE : DECIMAL;
        case B -> TypeName.get(byte[].class);
        case BOOL -> TypeName.BOOLEAN.box();
      };
    }
    if (values.get(0) instanceof Value.MapOf) {
      return nested(name, values.stream().map(value -> ((Value.MapOf) value).entries()).toList());
    }
    TypeName element =
        typeOf(name + " entry", values.stream().flatMap(ComponentTypes::inside).toList());
    Class<?> container = values.get(0) instanceof Value.SetOf ? Set.class : List.class;
    return element == null ? null : ParameterizedTypeName.get(ClassName.get(container), element);
  }

  private static Stream<Value> inside(Value collection) {
    return collection instanceof Value.SetOf set
        ? set.members().stream().map(Value.class::cast)
        : ((Value.ListOf) collection).elements().stream();
  }

  private TypeName nested(String wanted, List<Map<String, Value>> maps) {
    String name = typeNames.type(wanted);
    List<Component> components = new ArrayList<>(of(name, maps, new JavaNames()));
    if (components.isEmpty()) {
      guesses.add("No sample shows what the map '" + wanted + "' holds, so it holds strings.");
      return ParameterizedTypeName.get(Map.class, String.class, String.class);
    }
    if (components.size() == 1) {
      // A record of one required component would be stored as that component, and not as a map.
      components.replaceAll(
          only -> new Component(only.name(), only.attribute(), only.type(), true));
    }
    records.put(name, components);
    return ClassName.get(packageName, name);
  }

  private static boolean isCanonical(ScalarType type, List<String> texts) {
    try {
      return texts.stream().allMatch(text -> type.canonical(text).equals(text));
    } catch (KeyException e) {
      return false;
    }
  }
}
