package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.processor.internal.prove.ProofProblem;
import dev.dynaloom.processor.internal.prove.Prover;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One table's model, which is revised until the compiler has nothing more to teach it. */
final class TableDraft {
  private final SampledTable table;
  private final String packageName;
  private final KeySyntax syntax;
  private final Set<String> overlapping = new LinkedHashSet<>();
  private final Set<Declared> inexact = new LinkedHashSet<>();

  /** The patterns that the compiler refused, each with its reason. */
  private final Map<Declared, String> refused = new LinkedHashMap<>();

  private Kinds kinds;
  private Inferred inferred;

  private record Declared(String type, String pattern) {
    @Override
    public String toString() {
      return type + "." + pattern;
    }
  }

  private record Inferred(
      String root,
      Map<ImportedType, List<ImportedPattern>> types,
      ComponentTypes nested,
      List<String> guesses) {}

  TableDraft(SampledTable table, String packageName) {
    this.table = table;
    this.packageName = packageName;
    this.syntax = new KeySyntax(table);
    this.kinds = Kinds.of(table, syntax);
    this.inferred = infer(table.keys(), packageName, syntax, kinds);
  }

  SampledTable table() {
    return table;
  }

  /** The qualified name of its {@code @Table} interface. */
  String root() {
    return packageName + "." + inferred.root();
  }

  /** The source of each class, by its qualified name. */
  Map<String, String> sources() {
    JavaSource source = new JavaSource(packageName, table.keys());
    Map<String, String> files = new LinkedHashMap<>();
    BiConsumer<String, String> write = (name, text) -> files.put(packageName + "." + name, text);
    List<ImportedType> types = List.copyOf(inferred.types().keySet());
    write.accept(
        inferred.root(),
        source.root(inferred.root(), types, kinds.typeAttribute(), modelSeparator()));
    for (ImportedType type : types) {
      write.accept(
          type.name(),
          source.entity(
              type,
              overlapping.contains(type.storedName()),
              patternsOf(type),
              pattern -> inexact.contains(new Declared(type.name(), pattern.name()))));
    }
    inferred
        .nested()
        .records()
        .forEach((name, parts) -> write.accept(name, source.nested(name, parts)));
    inferred
        .nested()
        .constants()
        .forEach((name, constant) -> write.accept(name, source.enumOf(name, constant)));
    return files;
  }

  List<String> guesses() {
    List<String> all = new ArrayList<>(table.guesses());
    all.addAll(kinds.guesses());
    all.addAll(inferred.guesses());
    if (!overlapping.isEmpty()) {
      all.add(
          "The keys of "
              + String.join(", ", overlapping)
              + " could collide, so they are marked overlapping, and each write checks that they do not.");
    }
    if (!inexact.isEmpty()) {
      all.add(
          "These patterns may pay for rows of other types, which they skip: "
              + inexact.stream().map(Declared::toString).collect(Collectors.joining(", "))
              + ".");
    }
    refused.forEach(
        (pattern, reason) -> all.add("The pattern " + pattern + " is left out: " + reason));
    return all;
  }

  /** Takes in what the compiler made of the sources, and returns whether they have changed. */
  boolean revise(TableResult result) {
    boolean changed = false;
    Design design = result.design();
    for (Prover.Collision collision :
        design == null
            ? List.<Prover.Collision>of()
            : Prover.collisions(design.model(), design.plan().layout())) {
      if (!collision.canBeDeclared()) {
        kinds = kinds.merging(collision.first(), collision.second());
        inferred = infer(table.keys(), packageName, syntax, kinds);
        overlapping.clear();
        inexact.clear();
        refused.clear();
        return true;
      }
      changed |= overlapping.addAll(List.of(collision.first(), collision.second()));
    }
    Map<Declared, String> errors = new LinkedHashMap<>();
    for (Diagnostic diagnostic : result.diagnostics()) {
      Declared pattern = patternAt(diagnostic.location());
      if (pattern != null && diagnostic.isError()) {
        errors.putIfAbsent(pattern, diagnostic.text());
      } else if (pattern != null && diagnostic.code().equals(ProofProblem.FOREIGN_ROWS.code())) {
        changed |= inexact.add(pattern);
      }
    }
    refused.putAll(errors);
    inexact.removeAll(errors.keySet());
    return changed || !errors.isEmpty();
  }

  private @Nullable Declared patternAt(Location location) {
    return inferred.types().keySet().stream()
        .filter(
            type ->
                location.annotation().equals("AccessPattern")
                    && location.type().equals(packageName + "." + type.name()))
        .map(type -> new Declared(type.name(), patternsOf(type).get(location.occurrence()).name()))
        .findFirst()
        .orElse(null);
  }

  private List<ImportedPattern> patternsOf(ImportedType type) {
    return requireNonNull(inferred.types().get(type)).stream()
        .filter(pattern -> !refused.containsKey(new Declared(type.name(), pattern.name())))
        .toList();
  }

  /** No value in a key may hold the model's separator, and times and UUIDs hold hyphens. */
  private char modelSeparator() {
    boolean hyphenated =
        syntax.separator() == '-'
            && table.rows().stream()
                .noneMatch(
                    row ->
                        table.keys().keyAttributes().stream()
                            .map(key -> row.text(key.name()))
                            .filter(Objects::nonNull)
                            .flatMap(key -> syntax.split(key).stream())
                            .anyMatch(piece -> piece.contains("-")));
    return hyphenated ? '-' : '#';
  }

  private static Inferred infer(
      TableDescription keys, String packageName, KeySyntax syntax, Kinds kinds) {
    List<String> guesses = new ArrayList<>();
    JavaNames typeNames = new JavaNames();
    Map<String, String> names = new LinkedHashMap<>();
    kinds
        .rows()
        .keySet()
        .forEach(
            kind ->
                names.put(
                    kind,
                    kinds.typeAttribute() == null
                        ? typeNames.spelledType(kind)
                        : typeNames.type(kind)));
    boolean taken = names.values().stream().anyMatch(keys.name()::equalsIgnoreCase);
    String root = typeNames.type(keys.name() + (taken ? " model" : ""));
    ComponentTypes nested = new ComponentTypes(packageName, typeNames, guesses);
    var context =
        new TypeInference.Context(
            keys, syntax, kinds, new ValueNames(keys, syntax, kinds), guesses);
    Map<ImportedType, List<ImportedPattern>> types = new LinkedHashMap<>();
    names.forEach(
        (kind, name) -> {
          ImportedType type = new TypeInference(name, kind, context).infer(nested);
          types.put(type, ImportedPattern.of(type, keys, guesses));
        });
    return new Inferred(root, types, nested, guesses);
  }
}
