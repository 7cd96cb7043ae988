package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.tools.internal.importer.SourceTable.SourceRow;
import dev.dynaloom.tools.internal.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.lang.model.SourceVersion;

/** Turns a NoSQL Workbench model into annotated records. */
public final class Importer {
  private final Map<String, String> files = new LinkedHashMap<>();
  private final List<String> guesses = new ArrayList<>();

  private Importer() {}

  /**
   * What was made of a model.
   *
   * @param files the source of each, by its path below a source root
   * @param guesses what the model does not say, a sentence or two each
   */
  public record Result(Map<String, String> files, List<String> guesses) {}

  /**
   * Imports every table; if there are several, each into a package of its own below the given one.
   *
   * @param file the model's path, for messages
   * @throws BuildFailure if the text is no model, or the package's name is not valid
   */
  public static Result run(String file, String json, String packageName) {
    if (!SourceVersion.isName(packageName)) {
      throw ImportProblem.BAD_PACKAGE.in("", packageName);
    }
    List<SourceTable> tables = WorkbenchReader.read(file, json);
    Importer importer = new Importer();
    JavaNames packages = new JavaNames();
    for (SourceTable table : tables) {
      String own = packageName + "." + packages.member(table.name()).toLowerCase(Locale.ROOT);
      importer.add(importer.withUsableRows(table), tables.size() == 1 ? packageName : own);
    }
    importer.guesses.add(
        "A field is required if every sample row has it. Numbers and times that are stored as text"
            + " stay strings, unless Dynaloom would write the same text.");
    importer.guesses.add(
        "A model holds no access patterns, so each type has one for each place that lists it.");
    return new Result(importer.files, importer.guesses);
  }

  private void add(SourceTable table, String packageName) {
    KeySyntax syntax = new KeySyntax(table);
    Kinds kinds = Kinds.of(table, syntax, guesses);
    JavaNames typeNames = new JavaNames();
    Map<String, String> names = new HashMap<>();
    kinds.rows().keySet().forEach(kind -> names.put(kind, typeNames.type(kind)));
    boolean taken = names.values().stream().anyMatch(table.name()::equalsIgnoreCase);
    String root = typeNames.type(table.name() + (taken ? " model" : ""));
    ComponentTypes componentTypes = new ComponentTypes(packageName, typeNames, guesses);
    List<ImportedType> types = new ArrayList<>();
    kinds
        .rows()
        .forEach(
            (kind, rows) ->
                types.add(
                    new TypeInference(table, syntax, kinds, rows, guesses)
                        .infer(requireNonNull(names.get(kind)), kind, componentTypes)));
    JavaSource source = new JavaSource(packageName, table);
    BiConsumer<String, String> write =
        (name, text) -> files.put(packageName.replace('.', '/') + "/" + name + ".java", text);
    write.accept(root, source.root(root, types, kinds.typeAttribute(), syntax.separator()));
    for (ImportedType type : types) {
      write.accept(
          type.name(), source.entity(type, ImportedPattern.of(type, types, table, guesses)));
    }
    componentTypes
        .records()
        .forEach((name, parts) -> write.accept(name, source.nested(name, parts)));
  }

  private SourceTable withUsableRows(SourceTable table) {
    if (table.rows().isEmpty()) {
      guesses.add(table.name() + " has no sample rows, so it gets one type with every attribute.");
      return table.withRows(List.of(madeUpRow(table, false), madeUpRow(table, true)));
    }
    List<SourceRow> main =
        table.rows().stream().filter(row -> row.item().containsKey(Bookkeeping.LAYOUT)).toList();
    if (main.isEmpty()) {
      return table;
    }
    guesses.add(
        "Dynaloom made these rows. Mirrors, guards and its other copies are left out, and edges"
            + " become entities, so only the original model can safely write to that table.");
    return table.withRows(main.stream().map(Importer::withoutBookkeeping).toList());
  }

  private static SourceRow withoutBookkeeping(SourceRow row) {
    Map<String, Value> item = new LinkedHashMap<>(row.item());
    item.keySet().removeIf(name -> Bookkeeping.isOurs(name) && !Kinds.mayNameAType(name));
    return new SourceRow(row.facet(), item);
  }

  /** With one row of keys only and one of everything, all but the keys come out optional. */
  private static SourceRow madeUpRow(SourceTable table, boolean everything) {
    Map<String, String> types = new LinkedHashMap<>();
    (everything ? table.keyAttributes() : table.primary().keys())
        .forEach(key -> types.put(key.name(), key.type().name()));
    if (everything) {
      table.declared().forEach(types::putIfAbsent);
    }
    Map<String, Value> item = new LinkedHashMap<>();
    // Each text differs, or attributes would be taken for copies of each other.
    types.forEach((name, type) -> item.put(name, madeUpValue(type, item.size() + ".5")));
    return new SourceRow("", item);
  }

  private static Value madeUpValue(String type, String text) {
    return switch (type) {
      case "N", "B", "BOOL" -> new Value.Simple(AttributeType.valueOf(type), text);
      case "SS", "NS", "BS" ->
          new Value.SetOf(
              List.of(new Value.Simple(AttributeType.valueOf(type.substring(0, 1)), text)));
      case "L" -> new Value.ListOf(List.of());
      case "M" -> new Value.MapOf(Map.of());
      default -> Value.string(text);
    };
  }
}
