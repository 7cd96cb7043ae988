package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.tools.internal.importer.SourceTable.SourceRow;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table, sorted into kinds.
 *
 * @param typeAttribute null if keys alone tell the kinds apart
 * @param rows by the kind's stored name, or by a name made up for it
 */
record Kinds(@Nullable String typeAttribute, Map<String, List<SourceRow>> rows) {
  private static final Pattern TYPE_NAME =
      Pattern.compile("(?i)_*((entity|item|record|row)[_ -]?)?(type(name)?|kind|entity)_*");

  static boolean mayNameAType(String attribute) {
    return TYPE_NAME.matcher(attribute).matches();
  }

  static Kinds of(SourceTable table, KeySyntax syntax, List<String> guesses) {
    for (String attribute : table.rows().get(0).item().keySet()) {
      if (mayNameAType(attribute) && tellsApart(attribute, table, syntax)) {
        guesses.add("The attribute " + attribute + " names each row's type.");
        return new Kinds(
            attribute, group(table.rows(), row -> requireNonNull(row.text(attribute))));
      }
    }
    Collection<List<SourceRow>> groups = group(table.rows(), syntax::shape).values();
    JavaNames names = new JavaNames();
    Map<String, List<SourceRow>> named = new LinkedHashMap<>();
    for (List<SourceRow> group : groups) {
      named.put(names.type(nameOf(group, table, syntax)), group);
    }
    guesses.add(
        "No attribute names each row's type, so types are told apart by the shape of their keys,"
            + " and their names are made up: "
            + String.join(", ", named.keySet())
            + ".");
    return new Kinds(null, named);
  }

  /** Two types with keys of one shape could overwrite each other, so they must be one. */
  private static boolean tellsApart(String attribute, SourceTable table, KeySyntax syntax) {
    Map<String, String> typeOfShape = new HashMap<>();
    for (SourceRow row : table.rows()) {
      String type = row.text(attribute);
      if (type == null
          || !type.matches("[A-Za-z][A-Za-z0-9_]*")
          || !type.equals(typeOfShape.computeIfAbsent(syntax.shape(row), shape -> type))) {
        return false;
      }
    }
    return table.keyAttributes().stream().noneMatch(key -> key.name().equals(attribute));
  }

  private static String nameOf(List<SourceRow> group, SourceTable table, KeySyntax syntax) {
    String facet = group.get(0).facet();
    if (!facet.isEmpty()
        && table.rows().stream().filter(row -> row.facet().equals(facet)).toList().equals(group)) {
      return facet;
    }
    String words =
        table.primary().keys().stream()
            .flatMap(key -> syntax.words(group.get(0), key.name()).stream())
            .filter(Objects::nonNull)
            .distinct()
            .collect(Collectors.joining(" "));
    return words.isBlank() || group.size() == table.rows().size() ? table.name() + " item" : words;
  }

  private static Map<String, List<SourceRow>> group(
      List<SourceRow> rows, Function<SourceRow, String> by) {
    return rows.stream()
        .collect(Collectors.groupingBy(by, LinkedHashMap::new, Collectors.toList()));
  }
}
