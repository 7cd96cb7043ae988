package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.importer.InferredKey.Piece;
import dev.dynaloom.tools.internal.importer.SourceTable.SourceRow;
import dev.dynaloom.tools.internal.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Infers one kind's components and key templates, by comparing its keys piece by piece. */
final class TypeInference {
  private final SourceTable table;
  private final KeySyntax syntax;
  private final Kinds kinds;
  private final List<SourceRow> rows;
  private final List<String> guesses;
  private final JavaNames names = new JavaNames();
  private final List<Column> columns = new ArrayList<>();

  /**
   * A component and its text in each row that has it.
   *
   * @param prefix for a key-only one, the word before it
   */
  private record Column(Component component, String prefix, Map<SourceRow, String> texts) {}

  TypeInference(
      SourceTable table,
      KeySyntax syntax,
      Kinds kinds,
      List<SourceRow> rows,
      List<String> guesses) {
    this.table = table;
    this.syntax = syntax;
    this.kinds = kinds;
    this.rows = rows;
    this.guesses = guesses;
  }

  ImportedType infer(String name, String storedName, ComponentTypes types) {
    for (Component component : types.of(name, rows.stream().map(this::fields).toList(), names)) {
      columns.add(new Column(component, "", texts(requireNonNull(component.attribute()))));
    }
    Map<String, InferredKey> keys = new LinkedHashMap<>();
    for (IndexLayout index : table.allKeys()) {
      long inside = rows.stream().filter(row -> row.isIn(index)).count();
      if (inside > 0) {
        addShapes(name, index, keys);
      }
      if (inside > 0 && inside < rows.size()) {
        guesses.add(
            "%s of the %s %s rows are in %s. Each is taken to belong there if it has the key's fields."
                .formatted(inside, rows.size(), name, index.name()));
      }
    }
    List<Component> ids =
        table.primary().keys().stream()
            .flatMap(key -> requireNonNull(keys.get(key.name())).components().stream())
            .distinct()
            .toList();
    List<Component> all =
        Stream.concat(ids.stream(), columns.stream().map(Column::component)).distinct().toList();
    List<String> keyOnly =
        all.stream().filter(each -> each.attribute() == null).map(Component::name).toList();
    if (!keyOnly.isEmpty()) {
      guesses.add(
          name
              + " has values in its keys alone, and their names are made up: "
              + String.join(", ", keyOnly)
              + ".");
    }
    return new ImportedType(name, storedName, ids, all, keys);
  }

  private Map<String, Value> fields(SourceRow row) {
    Map<String, Value> fields = new LinkedHashMap<>(row.item());
    fields.keySet().removeIf(name -> syntax.isComposed(name) || name.equals(kinds.typeAttribute()));
    return fields;
  }

  private void addShapes(String type, IndexLayout index, Map<String, InferredKey> keys) {
    List<TypedAttribute> unshaped =
        index.keys().stream().filter(key -> !keys.containsKey(key.name())).toList();
    int known = columns.size();
    unshaped.forEach(key -> keys.put(key.name(), shape(type, key.name())));
    List<Component> optional =
        index.keys().stream()
            .flatMap(key -> requireNonNull(keys.get(key.name())).components().stream())
            .filter(Component::nullable)
            .distinct()
            .toList();
    if (optional.size() < 2 || optional.stream().allMatch(each -> each.attribute() != null)) {
      return;
    }
    // A value that is in these keys alone would be lost whenever another of them is absent.
    columns.subList(known, columns.size()).clear();
    for (TypedAttribute key : unshaped) {
      if (syntax.isComposed(key.name())) {
        Map<SourceRow, String> texts = texts(key.name());
        boolean nullable = texts.size() < rows.size();
        Component whole =
            new Component(names.member(key.name()), key.name(), ComponentTypes.STRING, nullable);
        columns.add(new Column(whole, "", texts));
        keys.put(key.name(), shape(type, key.name()));
        guesses.add(type + " keeps " + key.name() + " as one field, since some rows lack it.");
      }
    }
  }

  private InferredKey shape(String type, String attribute) {
    for (Column column : columns) {
      if (attribute.equals(column.component().attribute())) {
        return new InferredKey(List.of(Piece.of(column.component())), syntax.separator());
      }
    }
    Map<SourceRow, String> keys = texts(attribute);
    if (keys.values().stream().map(key -> syntax.split(key).size()).distinct().count() > 1) {
      guesses.add(type + "'s " + attribute + " has several forms, so it is taken as one value.");
      return new InferredKey(List.of(Piece.of(keyOnly(attribute, "", keys))), syntax.separator());
    }
    SourceRow first = keys.keySet().iterator().next();
    List<@Nullable String> words = syntax.words(first, attribute);
    List<Piece> pieces = new ArrayList<>();
    String prefix = "";
    for (int i = 0; i < words.size(); i++) {
      int position = i;
      Map<SourceRow, String> texts = new LinkedHashMap<>(keys);
      texts.replaceAll((row, key) -> syntax.split(key).get(position));
      String word = words.get(i);
      boolean fixed = word != null && texts.values().stream().allMatch(word::equals);
      // A key of fixed words alone would leave the type without an id.
      if (word != null && fixed && !(i == words.size() - 1 && needsId(attribute, pieces))) {
        pieces.add(new Piece(null, word));
        prefix = word;
      } else {
        pieces.add(Piece.of(component(attribute, prefix, texts)));
      }
    }
    return new InferredKey(pieces, syntax.separator());
  }

  private boolean needsId(String attribute, List<Piece> pieces) {
    List<TypedAttribute> primary = table.primary().keys();
    return primary.get(primary.size() - 1).name().equals(attribute)
        && pieces.stream().allMatch(piece -> piece.component() == null)
        && primary.stream()
            .flatMap(key -> syntax.words(rows.get(0), key.name()).stream())
            .allMatch(Objects::nonNull);
  }

  /** A component that has these very texts, or else a new one. */
  private Component component(String attribute, String prefix, Map<SourceRow, String> texts) {
    boolean distinctive = texts.values().stream().allMatch(KeySyntax::isDistinctive);
    return columns.stream()
        .filter(column -> column.texts().entrySet().containsAll(texts.entrySet()))
        // Ids of different things are often equal in samples, but stand behind different words.
        .filter(c -> c.component().attribute() != null || distinctive || c.prefix().equals(prefix))
        .min(Comparator.comparingInt(column -> remoteness(column, prefix)))
        .map(Column::component)
        .orElseGet(() -> keyOnly(attribute, prefix, texts));
  }

  /** Of several columns that fit, one named for the prefix is likeliest, then any id. */
  private static int remoteness(Column column, String prefix) {
    String name = column.component().name().toLowerCase(Locale.ROOT);
    if (!prefix.isEmpty() && name.startsWith(prefix.toLowerCase(Locale.ROOT))) {
      return 0;
    }
    return name.endsWith("id") ? 1 : 2;
  }

  private Component keyOnly(String attribute, String prefix, Map<SourceRow, String> texts) {
    Component component =
        new Component(
            names.member(nameFor(attribute, prefix, texts.values().iterator().next())),
            null,
            ComponentTypes.ofTexts(List.copyOf(texts.values())),
            texts.size() < rows.size());
    columns.add(new Column(component, prefix, texts));
    return component;
  }

  private String nameFor(String attribute, String prefix, String text) {
    if (text.matches("\\d{4}-\\d\\d-\\d\\d.*")) {
      return text.contains("T") ? "time" : "date";
    }
    String owner = prefix.isEmpty() || kinds.typeAttribute() == null ? null : ownerOf(prefix);
    if (owner != null) {
      return owner + " id";
    }
    if (!KeySyntax.isGeneric(attribute) && attribute.indexOf(syntax.separator()) < 0) {
      return attribute + (attribute.equals(JavaNames.camel(attribute, "")) ? " value" : "");
    }
    return prefix.isEmpty() ? attribute + " value" : prefix + " id";
  }

  /** The kind that a prefix abbreviates, or the only one whose sort key starts with it. */
  private @Nullable String ownerOf(String prefix) {
    String lower = prefix.toLowerCase(Locale.ROOT);
    List<TypedAttribute> primary = table.primary().keys();
    String last = primary.get(primary.size() - 1).name();
    Predicate<String> endsIn =
        kind ->
            prefix.equals(syntax.words(requireNonNull(kinds.rows().get(kind)).get(0), last).get(0));
    List<String> users = kinds.rows().keySet().stream().filter(endsIn).toList();
    return kinds.rows().keySet().stream()
        .filter(kind -> kind.toLowerCase(Locale.ROOT).startsWith(lower))
        .min(
            Comparator.comparing((String kind) -> !users.contains(kind))
                .thenComparing(String::length))
        .orElse(users.size() == 1 ? users.get(0) : null);
  }

  private Map<SourceRow, String> texts(String attribute) {
    Map<SourceRow, String> texts = new LinkedHashMap<>();
    rows.forEach(row -> texts.compute(row, (key, none) -> row.text(attribute)));
    return texts;
  }
}
