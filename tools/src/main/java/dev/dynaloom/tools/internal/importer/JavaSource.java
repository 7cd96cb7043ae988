package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the source files of one imported table. */
final class JavaSource {
  private static final int LINE = 100;
  private static final List<String> IMPORTS =
      List.of(
          "dev.dynaloom.AccessPattern",
          "dev.dynaloom.Attribute",
          "dev.dynaloom.Entity",
          "dev.dynaloom.Id",
          "dev.dynaloom.Index",
          "dev.dynaloom.Keys",
          "dev.dynaloom.Nullable",
          "dev.dynaloom.Table",
          "java.math.BigDecimal",
          "java.time.Instant",
          "java.time.LocalDate",
          "java.util.List",
          "java.util.Map",
          "java.util.Set",
          "java.util.UUID");

  private final String packageName;
  private final SourceTable table;

  JavaSource(String packageName, SourceTable table) {
    this.packageName = packageName;
    this.table = table;
  }

  String root(
      String name, List<ImportedType> types, @Nullable String typeAttribute, char separator) {
    IndexLayout primary = table.primary();
    List<String> options = new ArrayList<>();
    options.add("name = " + literal(table.name()));
    options.add("entities = " + array(types.stream().map(t -> t.name() + ".class").toList()));
    if (separator == '-') {
      options.add("separator = '-'");
    }
    options.add("partitionKey = " + names(primary.partition()));
    options.add("sortKey = " + (primary.sort().isEmpty() ? "\"\"" : names(primary.sort())));
    options.add("typeAttribute = " + literal(requireNonNullElse(typeAttribute, "")));
    List<TypedAttribute> numeric =
        table.keyAttributes().stream().filter(key -> key.type() == AttributeType.N).toList();
    if (!numeric.isEmpty()) {
      options.add("numericKeys = " + names(numeric));
    }
    if (!table.indexes().isEmpty()) {
      options.add("indexes = " + array(table.indexes().stream().map(JavaSource::index).toList()));
    }
    return file(call("@Table", options) + "\ninterface " + name + " {}\n");
  }

  String entity(ImportedType type, List<ImportedPattern> patterns) {
    StringJoiner lines = new StringJoiner("\n");
    boolean renamed = !type.storedName().equals(type.name());
    lines.add(renamed ? "@Entity(type = " + literal(type.storedName()) + ")" : "@Entity");
    table.allKeys().stream().filter(type::isIn).forEach(index -> lines.add(keys(type, index)));
    patterns.forEach(pattern -> lines.add(pattern(pattern)));
    return file(lines.add(record(type.name(), type.components(), type.ids())).toString());
  }

  String nested(String name, List<Component> components) {
    return file(record(name, components, List.of()));
  }

  private static String index(IndexLayout index) {
    List<String> options = new ArrayList<>();
    options.add("name = " + literal(requireNonNull(index.name())));
    options.add("partitionKey = " + names(index.partition()));
    if (!index.sort().isEmpty()) {
      options.add("sortKey = " + names(index.sort()));
    }
    if (index.projection() != IndexLayout.Projection.ALL) {
      options.add(
          index.included().isEmpty() ? "keysOnly = true" : "include = " + texts(index.included()));
    }
    return call("@Index", options);
  }

  private static String keys(ImportedType type, IndexLayout index) {
    List<String> options = new ArrayList<>();
    if (index.name() != null) {
      options.add("index = " + literal(index.name()));
    }
    options.add("partition = " + texts(type.shapes(index.partition())));
    if (!index.sort().isEmpty()) {
      options.add("sort = " + texts(type.shapes(index.sort())));
    }
    return call("@Keys", options);
  }

  private static String pattern(ImportedPattern pattern) {
    List<String> options = new ArrayList<>();
    options.add("name = " + literal(pattern.name()));
    if (pattern.index() != null) {
      options.add("index = " + literal(pattern.index()));
    }
    if (!pattern.by().isEmpty()) {
      options.add("by = " + texts(pattern.by().stream().map(Component::name).toList()));
    }
    if (!pattern.sortBy().isEmpty()) {
      options.add("sortBy = " + texts(pattern.sortBy().stream().map(Component::name).toList()));
    }
    if (!pattern.present().isEmpty()) {
      String when =
          pattern.present().stream()
              .map(component -> component.name() + " is present")
              .collect(Collectors.joining(" and "));
      options.add("when = " + literal(when));
    }
    return call("@AccessPattern", options);
  }

  private static String record(String name, List<Component> components, List<Component> ids) {
    List<String> declarations =
        components.stream().map(c -> component(c, ids.contains(c))).toList();
    return call("public record " + name, declarations) + " {}\n";
  }

  private static String component(Component component, boolean id) {
    String attribute = component.attribute();
    String stored =
        attribute == null
            ? "@Attribute(keyOnly = true) "
            : attribute.equals(component.name())
                ? ""
                : "@Attribute(name = " + literal(attribute) + ") ";
    boolean primitive =
        !component.nullable() && Set.of("Long", "Boolean").contains(component.type());
    return (id ? "@Id " : "")
        + stored
        + (component.nullable() ? "@Nullable " : "")
        + (primitive ? component.type().toLowerCase(Locale.ROOT) : component.type())
        + " "
        + component.name();
  }

  private String file(String body) {
    String code = body.replaceAll("\"(?:\\\\.|[^\"\\\\])*+\"", "");
    List<String> words = List.of(code.split("\\W+", -1));
    String imports =
        IMPORTS.stream()
            .filter(name -> words.contains(name.substring(name.lastIndexOf('.') + 1)))
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining());
    return "package " + packageName + ";\n\n" + imports + (imports.isEmpty() ? "" : "\n") + body;
  }

  private static String call(String head, List<String> arguments) {
    String line = head + "(" + String.join(", ", arguments) + ")";
    return line.length() + " {}".length() <= LINE && !line.contains("\n")
        ? line
        : head + "(\n" + String.join(",\n", arguments).indent(4).stripTrailing() + ")";
  }

  private static String names(List<TypedAttribute> attributes) {
    return texts(attributes.stream().map(TypedAttribute::name).toList());
  }

  private static String texts(List<?> texts) {
    return array(texts.stream().map(text -> literal(text.toString())).toList());
  }

  private static String array(List<String> elements) {
    String line = String.join(", ", elements);
    if (elements.size() == 1) {
      return line;
    }
    return line.length() <= 3 * LINE / 4
        ? "{" + line + "}"
        : "{\n" + String.join(",\n", elements).indent(2) + "}";
  }

  /** ASCII only, so that the project's source encoding does not matter. */
  private static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        literal.append('\\').append(c);
      } else if (c < ' ') {
        literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
      } else {
        literal.append(c < 127 ? String.valueOf(c) : "\\u" + HexFormat.of().toHexDigits(c));
      }
    }
    return literal.append('"').toString();
  }
}
