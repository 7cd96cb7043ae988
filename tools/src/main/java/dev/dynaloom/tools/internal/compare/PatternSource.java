package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.naming.JavaText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a pattern as Java that compiles where its type is declared, whatever that file imports.
 */
record PatternSource(ItemType item, QueryPattern pattern) {

  String annotation() {
    List<String> options = new ArrayList<>(List.of("name = " + JavaText.literal(pattern.name())));
    boolean ledByTenant = item.tenant() != null && !pattern.acrossTenants();
    addStrings(options, "by", pattern.by().subList(ledByTenant ? 1 : 0, pattern.by().size()));
    addStrings(options, "sortBy", pattern.sortBy());
    addStrings(options, "when", Stream.ofNullable(pattern.when()).toList());
    if (pattern.shards() > 1) {
      options.add("shards = " + pattern.shards());
    }
    if (pattern.acrossTenants()) {
      options.add("acrossTenants = true");
    }
    if (pattern.returns() != null) {
      options.add("returns = " + name(pattern.returns().javaClass()) + ".class");
    }
    if (pattern.consistent()) {
      options.add("consistent = true");
    }
    if (pattern.ownIndex()) {
      options.add("ownIndex = true");
    }
    Set<String> suppressed = new TreeSet<>(pattern.location().suppressed());
    suppressed.removeAll(item.location().suppressed());
    addStrings(options, "suppress", suppressed);
    return "@AccessPattern(" + String.join(", ", options) + ")";
  }

  /** The record that the pattern returns. */
  String declaration() {
    Structure returns = Objects.requireNonNull(pattern.returns());
    return returns.fields().stream()
        .map(field -> type(field) + " " + field.name())
        .collect(
            Collectors.joining(
                ", ", "public record " + returns.javaClass().simpleName() + "(", ") {}"));
  }

  private static void addStrings(List<String> options, String name, Collection<?> values) {
    String literals =
        values.stream()
            .map(value -> JavaText.literal(value.toString()))
            .collect(Collectors.joining(", "));
    if (!values.isEmpty()) {
      options.add(name + " = " + (values.size() == 1 ? literals : "{" + literals + "}"));
    }
  }

  private String type(Field field) {
    String type = name(field.type().javaType());
    return switch (field.presence()) {
      case REQUIRED -> type;
      case NULLABLE -> "@dev.dynaloom.Nullable " + type;
      case OPTIONAL ->
          "java.util.Optional"
              + (field.isOptionalPrimitive() ? GeneratedNames.capitalised(type) : "<" + type + ">");
    };
  }

  private String name(JavaType type) {
    if (type instanceof JavaType.Array array) {
      return name(array.component()) + "[]";
    }
    if (!(type instanceof JavaType.Declared declared)) {
      return type.toString();
    }
    String arguments =
        declared.arguments().stream().map(this::name).collect(Collectors.joining(", "));
    return name(declared.javaClass()) + (arguments.isEmpty() ? "" : "<" + arguments + ">");
  }

  private String name(ClassRef type) {
    boolean inScope =
        type.packageName().equals("java.lang")
            || type.packageName().equals(item.javaClass().packageName());
    return inScope ? type.toString() : type.qualifiedName();
  }
}
