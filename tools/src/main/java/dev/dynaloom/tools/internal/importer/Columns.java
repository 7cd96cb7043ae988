package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One type's components with their texts, among which each value in a key is looked for. */
final class Columns {
  /** Such texts are often equal by chance. */
  private static final Pattern SLIGHT = Pattern.compile(".|[0-9]{2}");

  /** A text of this length is hardly ever equal by chance. */
  private static final int TELLING = 8;

  private final String type;
  private final List<SourceRow> rows;
  private final ValueNames valueNames;
  private final JavaNames names = new JavaNames();
  private final List<Column> columns = new ArrayList<>();

  /**
   * The word that each component stands behind. Ids of different things stand behind different
   * words.
   */
  private final Map<Component, String> prefixes = new HashMap<>();

  /** A component and its text in each row that has it. */
  private record Column(Component component, Map<SourceRow, String> texts) {
    List<SourceRow> differingFrom(KeyValue value) {
      return value.texts().keySet().stream()
          .filter(row -> !Objects.equals(texts.get(row), value.texts().get(row)))
          .toList();
    }

    String lowerName() {
      return component.name().toLowerCase(Locale.ROOT);
    }
  }

  Columns(String type, List<SourceRow> rows, ValueNames valueNames) {
    this.type = type;
    this.rows = rows;
    this.valueNames = valueNames;
  }

  void addFields(ComponentTypes types, Predicate<String> excluded) {
    types
        .of(type, rows.stream().map(row -> row.without(excluded).item()).toList(), names)
        .forEach(this::addField);
  }

  /** Keeps a key as it is, in a field of its own. */
  Component addWhole(String attribute) {
    return addField(
        new Component(
            names.member(attribute),
            attribute,
            ComponentTypes.STRING,
            textsOf(attribute).size() < rows.size()));
  }

  List<Component> components() {
    return columns.stream().map(Column::component).toList();
  }

  Optional<Component> storedIn(String attribute) {
    return components().stream().filter(each -> attribute.equals(each.attribute())).findFirst();
  }

  boolean has(Component component, SourceRow row) {
    return columns.stream()
        .anyMatch(
            column -> column.component().equals(component) && column.texts().containsKey(row));
  }

  /** Forgets the components after the first so many. */
  void truncate(int size) {
    List<Column> dropped = columns.subList(size, columns.size());
    dropped.forEach(column -> names.release(column.component().name()));
    dropped.clear();
  }

  Map<SourceRow, String> textsOf(String attribute) {
    Map<SourceRow, String> texts = new LinkedHashMap<>();
    rows.forEach(row -> texts.compute(row, (key, none) -> row.text(attribute)));
    return texts;
  }

  /** The component that has the value's texts, or else a new one that is in keys alone. */
  Component find(KeyValue value, boolean isId, List<String> guesses) {
    List<Column> fitting =
        columns.stream()
            .filter(
                column -> Slips.areRare(column.differingFrom(value).size(), value.texts().size()))
            .filter(
                column -> !(isId && column.component().nullable()) && isPlausible(column, value))
            .sorted(
                Comparator.comparingInt((Column column) -> column.differingFrom(value).size())
                    .thenComparingInt(column -> remoteness(column, value)))
            .toList();
    if (fitting.isEmpty()) {
      noteNearMiss(value, guesses);
      return addKeyOnly(value, ComponentTypes.ofTexts(List.copyOf(value.texts().values())));
    }
    Component best = fitting.get(0).component();
    // One letter begins too many names to settle it.
    boolean isNamed =
        remoteness(fitting.get(0), value) == 0 && (value.prefix() + value.hint()).length() > 1;
    if (fitting.size() > 1 && !(isNamed && remoteness(fitting.get(1), value) > 0)) {
      guesses.add(
          "%s: %s is taken as %s, but the rows would also allow %s."
              .formatted(
                  type,
                  value,
                  best.name(),
                  Wording.some(
                      fitting.stream().skip(1).map(column -> column.component().name()).toList())));
    } else if (best.attribute() != null
        && remoteness(fitting.get(0), value) > 0
        && new HashSet<>(value.texts().values()).size() == 1
        && value.first().length() < TELLING) {
      guesses.add(
          "%s: %s is taken as %s, on the strength of that one value."
              .formatted(type, value, best.name()));
    }
    if (!value.prefix().isEmpty()) {
      prefixes.putIfAbsent(best, value.prefix());
    }
    return best;
  }

  Component addKeyOnly(KeyValue value, TypeName javaType) {
    String wanted = valueNames.of(value);
    boolean taken =
        components().stream()
            .anyMatch(
                each ->
                    each.attribute() != null
                        && each.name().equalsIgnoreCase(JavaNames.camel(wanted, "")));
    Component component =
        new Component(
            names.member(taken ? wanted + " in key" : wanted),
            null,
            javaType,
            textsOf(value.attribute()).size() < rows.size());
    columns.add(new Column(component, value.texts()));
    prefixes.put(component, value.prefix());
    return component;
  }

  private Component addField(Component field) {
    columns.add(new Column(field, textsOf(requireNonNull(field.attribute()))));
    return field;
  }

  private boolean isPlausible(Column column, KeyValue value) {
    Collection<String> texts = value.texts().values();
    String behind = prefixes.get(column.component());
    if (texts.stream().allMatch(KeySyntax::isDistinctive) || value.prefix().equals(behind)) {
      return true;
    }
    boolean mayBeChance =
        new HashSet<>(texts).size() < 3 && texts.stream().allMatch(SLIGHT.asMatchPredicate());
    if (column.component().attribute() == null) {
      return new HashSet<>(texts).size() >= 3 && column.differingFrom(value).isEmpty();
    }
    return remoteness(column, value) == 0
        || !mayBeChance
        || (remoteness(column, value) == 1 && (behind == null || value.prefix().isEmpty()));
  }

  /** One that is named for the value or its prefix is likeliest, then any id. */
  private static int remoteness(Column column, KeyValue value) {
    String name = column.lowerName();
    boolean named =
        Stream.of(value.prefix(), value.hint())
            .anyMatch(
                word ->
                    !word.isEmpty()
                        && name.startsWith(JavaNames.camel(word, "?").toLowerCase(Locale.ROOT)));
    return named ? 0 : name.endsWith("id") ? 1 : 2;
  }

  private void noteNearMiss(KeyValue value, List<String> guesses) {
    int count = value.texts().size();
    for (Column column : columns) {
      List<SourceRow> odd = column.differingFrom(value);
      boolean resembles =
          column.component().name().equalsIgnoreCase(JavaNames.camel(value.hint(), ""))
              || (count - odd.size() > 1 && odd.size() * 2 <= count);
      if (column.component().attribute() != null && !odd.isEmpty() && resembles) {
        guesses.add(
            "%s: %s looks like the attribute %s, but in %s of %d the key contradicts it: %s. So it is a field of its own."
                .formatted(
                    type,
                    value,
                    column.component().attribute(),
                    Wording.rows(odd.size()),
                    count,
                    Wording.some(odd)));
      } else if (column.component().attribute() != null && odd.isEmpty()) {
        guesses.add(
            "%s: %s equals %s, which is taken as chance."
                .formatted(type, value, column.component().name()));
      }
    }
  }
}
