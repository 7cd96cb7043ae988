package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.layout.IndexLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The question that a type's keys in the table or in one index answer.
 *
 * @param index null for the table
 * @param present the optional components without which a row is not there
 */
record ImportedPattern(
    String name,
    @Nullable String index,
    List<Component> by,
    List<Component> sortBy,
    List<Component> present) {

  static List<ImportedPattern> of(ImportedType type, TableDescription table, List<String> guesses) {
    List<ImportedPattern> patterns = new ArrayList<>();
    JavaNames names = new JavaNames();
    for (IndexLayout index : table.allKeys()) {
      if (!type.isIn(index) || (index.name() == null && isOnePerPartition(type, index))) {
        continue;
      }
      if (index.projection() != IndexLayout.Projection.ALL
          && !type.components().stream().allMatch(each -> isHeld(each, type, index))) {
        guesses.add(
            type.name()
                + " has no pattern on "
                + index.name()
                + ", since the index lacks some of its attributes. Add one with 'returns'.");
        continue;
      }
      List<Component> by = type.componentsOf(index.partition());
      String words = by.stream().map(Component::name).collect(Collectors.joining(" and "));
      patterns.add(
          new ImportedPattern(
              names.member(by.isEmpty() ? "all" : "by " + words),
              index.name(),
              by,
              sortBy(type, index, by),
              type.componentsOf(index.sort()).stream()
                  .filter(each -> each.nullable() && !by.contains(each))
                  .toList()));
    }
    return patterns;
  }

  private static boolean isOnePerPartition(ImportedType type, IndexLayout table) {
    return type.componentsOf(table.partition()).containsAll(type.ids());
  }

  /** As far as the keys sort like the values: a number inside text does not. */
  private static List<Component> sortBy(ImportedType type, IndexLayout index, List<Component> by) {
    Predicate<Component> sorts =
        component ->
            !Set.of(ComponentTypes.WHOLE, ComponentTypes.DECIMAL).contains(component.type())
                || index.sort().stream().anyMatch(key -> key.name().equals(component.attribute()));
    return type.componentsOf(index.sort()).stream()
        .filter(component -> !by.contains(component))
        .takeWhile(sorts)
        .toList();
  }

  private static boolean isHeld(Component component, ImportedType type, IndexLayout index) {
    String attribute = component.attribute();
    if (attribute != null && !type.keys().containsKey(attribute)) {
      // It is read from its own attribute, even if a key repeats it.
      return index.included().contains(attribute);
    }
    return type.ids().contains(component) || type.componentsOf(index.keys()).contains(component);
  }
}
