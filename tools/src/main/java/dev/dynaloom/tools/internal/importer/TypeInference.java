package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Infers one kind's components, and its keys in the table and in each index. */
final class TypeInference {
  private final String name;
  private final String storedName;
  private final TableDescription table;
  private final KeySyntax syntax;
  private final @Nullable String typeAttribute;
  private final List<SourceRow> rows;
  private final Columns columns;
  private final List<String> guesses;
  private final Map<String, InferredKey> keys = new LinkedHashMap<>();

  /** What all the kinds of a table share. */
  record Context(
      TableDescription table,
      KeySyntax syntax,
      Kinds kinds,
      ValueNames names,
      List<String> guesses) {}

  TypeInference(String name, String storedName, Context context) {
    this.name = name;
    this.storedName = storedName;
    this.table = context.table();
    this.syntax = context.syntax();
    this.typeAttribute = context.kinds().typeAttribute();
    this.guesses = context.guesses();
    this.rows = withoutSlips(requireNonNull(context.kinds().rows().get(storedName)));
    this.columns = new Columns(name, rows, context.names());
  }

  ImportedType infer(ComponentTypes types) {
    columns.addFields(
        types, attribute -> syntax.isComposed(attribute) || attribute.equals(typeAttribute));
    List<TypedAttribute> primary = table.primary().keys();
    primary.forEach(
        key ->
            keys.put(
                key.name(),
                new KeyInference(name, syntax, columns, guesses).infer(key.name(), true)));
    if (componentsOf(primary).isEmpty()) {
      identifyByAConstant(primary.get(0).name(), types);
    }
    table.indexes().stream()
        .filter(index -> rows.stream().anyMatch(row -> row.isIn(index)))
        .forEach(this::addKeys);
    for (TypedAttribute key : table.keyAttributes()) {
      // Half of an index's key, which puts the row in no index.
      if (syntax.isComposed(key.name())
          && !keys.containsKey(key.name())
          && !columns.textsOf(key.name()).isEmpty()) {
        columns.addWhole(key.name());
      }
    }
    List<Component> ids = componentsOf(primary);
    List<Component> all =
        Stream.concat(ids.stream(), columns.components().stream()).distinct().toList();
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

  /** Such a row would bend the template for all others. The check names it. */
  private List<SourceRow> withoutSlips(List<SourceRow> all) {
    List<SourceRow> sound = new ArrayList<>(all);
    for (TypedAttribute key : table.primary().keys()) {
      Map<SourceRow, String> texts = new LinkedHashMap<>();
      sound.forEach(row -> texts.put(row, row.text(key.name())));
      if (syntax.isComposed(key.name())) {
        sound.removeAll(KeyInference.slipsIn(texts, syntax));
      }
    }
    return sound;
  }

  /** An entity needs an id, and an enum of one constant keeps the key fixed. */
  private void identifyByAConstant(String attribute, ComponentTypes types) {
    List<InferredKey.Piece> pieces = new ArrayList<>(requireNonNull(keys.get(attribute)).pieces());
    int last =
        IntStream.range(0, pieces.size())
            .filter(i -> !pieces.get(i).word().isEmpty())
            .max()
            .orElse(0);
    String word = pieces.get(last).word();
    Map<SourceRow, String> texts = columns.textsOf(attribute);
    texts.replaceAll((row, key) -> word);
    Component id =
        columns.addKeyOnly(
            new KeyValue(attribute, "", "only", texts), types.constant(name + " id", word));
    pieces.set(last, new InferredKey.Piece(id, ""));
    keys.put(attribute, new InferredKey(pieces, syntax.separator()));
    guesses.add(name + " has fixed keys, so it is taken to have one row.");
  }

  private void addKeys(IndexLayout index) {
    List<String> unknown =
        index.keys().stream()
            .map(TypedAttribute::name)
            .filter(key -> !keys.containsKey(key))
            .toList();
    int known = columns.components().size();
    List<String> assumed = new ArrayList<>();
    for (String key : unknown) {
      keys.put(
          key,
          key.equals(typeAttribute)
              ? new InferredKey(
                  List.of(new InferredKey.Piece(null, storedName)), syntax.separator())
              : new KeyInference(name, syntax, columns, assumed).infer(key, false));
    }
    List<String> composed = unknown.stream().filter(syntax::isComposed).toList();
    String objection = composed.isEmpty() ? null : objection(index, composed);
    if (objection == null) {
      guesses.addAll(assumed);
      return;
    }
    columns.truncate(known);
    composed.forEach(key -> keys.put(key, InferredKey.whole(columns.addWhole(key))));
    guesses.add(
        "%s keeps %s as they are stored, and your code must set them, since %s."
            .formatted(name, String.join(" and ", composed), objection));
  }

  /** Why templates would put other rows in the index than are there, or lose a value. */
  private @Nullable String objection(IndexLayout index, List<String> composed) {
    List<Component> parts = componentsOf(index.keys());
    List<Component> optional = parts.stream().filter(Component::nullable).toList();
    if (optional.size() > 1 && optional.stream().anyMatch(each -> each.attribute() == null)) {
      return "some rows lack them, and they hold values that are nowhere else";
    }
    List<SourceRow> odd =
        rows.stream()
            .filter(
                row -> {
                  boolean belongs =
                      parts.stream()
                          .allMatch(
                              part ->
                                  columns.has(part, row)
                                      || (part.attribute() == null && row.isIn(index)));
                  return composed.stream().anyMatch(key -> row.item().containsKey(key) != belongs);
                })
            .toList();
    return Slips.areRare(odd.size(), rows.size())
        ? null
        : "no field says which rows are in "
            + index.name()
            + ". These are not, although they could be: "
            + Wording.some(odd);
  }

  private List<Component> componentsOf(List<TypedAttribute> attributes) {
    return attributes.stream()
        .flatMap(key -> requireNonNull(keys.get(key.name())).components().stream())
        .distinct()
        .toList();
  }
}
