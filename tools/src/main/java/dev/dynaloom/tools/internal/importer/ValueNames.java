package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes up names for the values that are in keys alone. */
final class ValueNames {
  private final KeySyntax syntax;
  private final Kinds kinds;
  private final List<TypedAttribute> primary;

  /** The kinds that have each text as their whole id. */
  private final Map<String, Set<String>> identified = new HashMap<>();

  ValueNames(TableDescription keys, KeySyntax syntax, Kinds kinds) {
    this.syntax = syntax;
    this.kinds = kinds;
    this.primary = keys.primary().keys();
    kinds
        .rows()
        .forEach(
            (kind, rows) ->
                rows.forEach(
                    row -> {
                      Set<String> values = valuesIn(row);
                      if (values.size() == 1) {
                        identified
                            .computeIfAbsent(values.iterator().next(), text -> new HashSet<>())
                            .add(kind);
                      }
                    }));
  }

  String of(KeyValue value) {
    if (!value.hint().isEmpty()) {
      return value.hint();
    }
    if (value.first().matches("\\d{4}-\\d\\d-\\d\\d.*")) {
      return value.first().contains("T") ? "time" : "date";
    }
    if (value.texts().values().stream().allMatch(text -> text.matches("[A-Z_]{4,}"))) {
      return "state";
    }
    String prefix = value.prefix();
    String owner =
        kinds.typeAttribute() == null
            ? null
            : prefix.isEmpty() ? identifiedBy(value) : ownerOf(prefix);
    if (owner != null) {
      return owner + " id";
    }
    String attribute = value.attribute();
    if (!KeySyntax.isGeneric(attribute) && attribute.indexOf(syntax.separator()) < 0) {
      return attribute + (attribute.equals(JavaNames.camel(attribute, "")) ? " value" : "");
    }
    return prefix.isEmpty() ? attribute + " value" : prefix + " id";
  }

  private Set<String> valuesIn(SourceRow row) {
    Set<String> values = new HashSet<>();
    for (TypedAttribute key : primary) {
      List<@Nullable String> words = syntax.words(row, key.name());
      List<String> pieces = syntax.pieces(row, key.name());
      IntStream.range(0, pieces.size())
          .filter(i -> words.get(i) == null)
          .forEach(i -> values.add(pieces.get(i)));
    }
    return values;
  }

  private @Nullable String identifiedBy(KeyValue value) {
    List<String> owners =
        value.texts().values().stream()
            .flatMap(text -> identified.getOrDefault(text, Set.of()).stream())
            .distinct()
            .toList();
    return owners.size() == 1 ? owners.get(0) : null;
  }

  /** The kind that a prefix abbreviates, or the only one whose sort key starts with it. */
  private @Nullable String ownerOf(String prefix) {
    String lower = prefix.toLowerCase(Locale.ROOT);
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
}
