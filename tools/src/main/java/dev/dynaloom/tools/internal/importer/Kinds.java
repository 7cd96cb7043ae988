package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.rows.Bookkeeping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table, sorted into kinds. A row that seems to be a mistake is in none.
 *
 * @param typeAttribute null if keys alone tell the kinds apart
 * @param rows by the kind's stored name, or by a name made up for it
 * @param guesses what was assumed to sort them
 */
record Kinds(
    @Nullable String typeAttribute, Map<String, List<SourceRow>> rows, List<String> guesses) {
  private static final Pattern TYPE_NAME =
      Pattern.compile(
          "(?i)_*((entity|item|record|row)[_ -]?)?(type(name)?|kind|entity)_*|_et|__edb_e__");
  private static final int MOST_TYPES = 200;

  static boolean mayNameAType(String attribute) {
    return TYPE_NAME.matcher(attribute).matches();
  }

  static Kinds of(SampledTable table, KeySyntax syntax) {
    KeyShapes shapes = new KeyShapes(table, syntax);
    List<String> guesses = new ArrayList<>();
    for (String attribute : candidates(table)) {
      Map<String, List<SourceRow>> typed =
          group(
              table.rows().stream().filter(row -> namesAType(row, attribute)).toList(),
              row -> requireNonNull(row.text(attribute)));
      String objection = objection(attribute, typed, shapes);
      if (objection == null) {
        guesses.add("The attribute " + attribute + " names each row's type.");
        return new Kinds(attribute, typed, guesses);
      }
      guesses.add(
          "The attribute " + attribute + " is taken as a plain field, since " + objection + ".");
    }
    List<List<SourceRow>> groups = List.copyOf(group(table.rows(), shapes::of).values());
    JavaNames names = new JavaNames();
    Map<String, List<SourceRow>> named = new LinkedHashMap<>();
    List<List<SourceRow>> sound =
        groups.stream()
            .filter(group -> groups.stream().noneMatch(other -> isSlipOf(group, other, shapes)))
            .toList();
    sound.forEach(
        group -> named.put(names.type(nameOf(group, sound.size() == 1, table, shapes)), group));
    guesses.add(
        "Types are told apart by the shape of their keys, and their names are made up: "
            + String.join(", ", named.keySet())
            + ".");
    return new Kinds(null, named, guesses);
  }

  /** With the second kind's rows in the first. */
  Kinds merging(String first, String second) {
    Map<String, List<SourceRow>> merged = new LinkedHashMap<>(rows);
    List<SourceRow> moved = requireNonNull(merged.remove(second));
    merged.merge(first, moved, (own, more) -> Stream.concat(own.stream(), more.stream()).toList());
    String why = first + " takes in " + second + ", since nothing could tell their rows apart.";
    return new Kinds(
        typeAttribute, merged, Stream.concat(guesses.stream(), Stream.of(why)).toList());
  }

  /**
   * The attributes with such a name that nearly all rows have, those with the longer name first.
   */
  private static List<String> candidates(SampledTable table) {
    List<SourceRow> rows = table.rows();
    return rows.stream()
        .flatMap(row -> row.item().keySet().stream())
        .distinct()
        .filter(Kinds::mayNameAType)
        .filter(
            name ->
                table.keys().primary().keys().stream().noneMatch(key -> key.name().equals(name)))
        .filter(
            name ->
                Slips.areFew(
                    rows.stream().filter(row -> !namesAType(row, name)).count(), rows.size()))
        .sorted(
            Comparator.comparing((String name) -> !Bookkeeping.isOurs(name))
                .thenComparing(name -> -name.length()))
        .toList();
  }

  private static boolean namesAType(SourceRow row, String attribute) {
    Datum value = row.item().get(attribute);
    return value != null && value.type().equals("S") && value.text().matches("\\p{L}.{0,60}");
  }

  /** A type has one template, and values that only vary on rows of one form are no types. */
  private static @Nullable String objection(
      String attribute, Map<String, List<SourceRow>> typed, KeyShapes shapes) {
    if (Bookkeeping.isOurs(attribute)) {
      return null;
    }
    if (typed.size() > MOST_TYPES) {
      return "it has " + typed.size() + " values";
    }
    Set<List<?>> forms = new HashSet<>();
    for (Map.Entry<String, List<SourceRow>> type : typed.entrySet()) {
      List<SourceRow> rows = type.getValue();
      List<List<String>> leads = rows.stream().map(row -> leadsOf(shapes.of(row))).toList();
      List<String> usual = Slips.commonest(leads);
      long odd = leads.stream().filter(lead -> !lead.equals(usual)).count();
      long attributeSets = rows.stream().map(row -> row.item().keySet()).distinct().count();
      if (!Slips.areFew(odd, rows.size())
          && attributeSets > 1
          && attribute.matches("(?i)type|kind")) {
        return "rows with "
            + Wording.quoted(type.getKey())
            + " there differ in both keys and attributes";
      }
      rows.forEach(row -> forms.add(List.of(shapes.of(row), row.item().keySet())));
    }
    return typed.size() > 1 && forms.size() == 1 && attribute.matches("(?i)type|kind")
        ? "rows with different values there are alike in keys and attributes"
        : null;
  }

  /** The prefix of each key, or nothing for one that has none. */
  private static List<String> leadsOf(List<List<@Nullable String>> shape) {
    return shape.stream()
        .map(words -> words.size() == 1 ? "" : Objects.requireNonNullElse(words.get(0), ""))
        .toList();
  }

  private static boolean isSlipOf(List<SourceRow> group, List<SourceRow> other, KeyShapes shapes) {
    return Slips.areFew(group.size(), group.size() + other.size())
        && other.stream().anyMatch(row -> shapes.isSlipOf(group.get(0), row));
  }

  private static String nameOf(
      List<SourceRow> group, boolean isOnlyKind, SampledTable table, KeyShapes shapes) {
    String facet = group.get(0).facet();
    if (!facet.isEmpty()
        && table.rows().stream().filter(row -> row.facet().equals(facet)).toList().equals(group)) {
      return facet;
    }
    String words = String.join(" ", shapes.wordsOf(group.get(0)));
    return words.isBlank() || isOnlyKind ? table.keys().name() + " item" : words;
  }

  private static <K> Map<K, List<SourceRow>> group(
      List<SourceRow> rows, Function<SourceRow, K> by) {
    return rows.stream()
        .collect(Collectors.groupingBy(by, LinkedHashMap::new, Collectors.toList()));
  }
}
