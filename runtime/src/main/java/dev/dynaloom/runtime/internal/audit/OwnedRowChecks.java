package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The checks of a main row, and of the other rows that its value owns, against that value. */
record OwnedRowChecks(AuditedRow main, BiConsumer<Finding.Kind, String> report) {
  static final String BEHIND = "It was last written by code without the upgrade of its type";
  private static final String ANY_REV = "";

  /** The rows that follow from the value in a main row, that row first. */
  static List<Row<AttributeValue>> owned(Binding binding, Map<String, AttributeValue> main) {
    return binding.rows().of(binding.complete(main), ANY_REV);
  }

  void check(Map<RowKey, Map<String, AttributeValue>> related) {
    List<Row<AttributeValue>> owned = owned(main.binding(), main.attributes());
    List<Row<AttributeValue>> others = owned.subList(1, owned.size());
    // Newer code may own more rows than this code knows of, and a duplicate lists one guard less.
    boolean listsOtherRows =
        main.isNewer() || others.stream().anyMatch(row -> isTaken(row, related.get(row.key())));
    checkMainRow(owned.get(0), listsOtherRows ? Set.of(Bookkeeping.OWN) : Set.of());
    others.forEach(expected -> checkOtherRow(expected, related.get(expected.key())));
  }

  private void checkMainRow(Row<AttributeValue> expected, Set<String> excused) {
    if (!expected.key().equals(main.key())) {
      throw new UnreadableItemException("Its id belongs at " + expected.key());
    }
    Binding binding = main.binding();
    Map<String, AttributeValue> row = main.attributes();
    List<String> stale =
        differences(expected.item(), row, binding.rows().derivedAttributes()).stream()
            .filter(name -> !excused.contains(name))
            .toList();
    if (!stale.isEmpty()) {
      report.accept(
          Finding.Kind.STALE_KEYS,
          "These do not follow from the value: " + String.join(", ", stale));
    } else if (binding.type().ends().stream().anyMatch(Reference::isCounted)
        && !binding.isCounted(row)) {
      report.accept(Finding.Kind.STALE_KEYS, "Its nodes do not count this edge yet");
    } else if (binding.upgrades().isBehind(row)) {
      report.accept(Finding.Kind.STALE_KEYS, BEHIND);
    }
  }

  private void checkOtherRow(
      Row<AttributeValue> expected, @Nullable Map<String, AttributeValue> actual) {
    String what = "Its " + expected.layout().kind() + " row at " + expected.key();
    if (actual == null || main.session().isExpired(actual)) {
      report.accept(Finding.Kind.MISSING_ROW, what + " is missing");
    } else if (isTaken(expected, actual)) {
      report.accept(Finding.Kind.DUPLICATE, what + " is held by " + holderOf(actual));
    } else {
      checkContent(what, expected.item(), actual);
    }
  }

  private boolean isTaken(
      Row<AttributeValue> expected, @Nullable Map<String, AttributeValue> actual) {
    return actual != null
        && !main.session().isExpired(actual)
        && !Comparisons.same(expected.item().get(Bookkeeping.OWNER), actual.get(Bookkeeping.OWNER));
  }

  private String holderOf(Map<String, AttributeValue> guard) {
    return main.session().schema().keysIn(guard.get(Bookkeeping.OWNER)).stream()
        .findFirst()
        .map(owner -> "the item at " + owner)
        .orElse("nobody");
  }

  private void checkContent(
      String what, Map<String, AttributeValue> expected, Map<String, AttributeValue> actual) {
    Binding binding = main.binding();
    Set<String> compared = new LinkedHashSet<>(binding.type().attributes());
    compared.addAll(binding.rows().derivedAttributes());
    List<String> unequal = differences(binding.complete(expected), valueIn(actual), compared);
    if (!unequal.isEmpty()) {
      report.accept(Finding.Kind.UNEQUAL_ROW, what + " differs in " + String.join(", ", unequal));
    } else if (binding.upgrades().isBehind(actual)
        && !binding.upgrades().isBehind(main.attributes())) {
      report.accept(Finding.Kind.UNEQUAL_ROW, what + " is from before the upgrade of its type");
    }
  }

  /** A copy that cannot be upgraded is only unequal, since the main row's value can replace it. */
  private Map<String, AttributeValue> valueIn(Map<String, AttributeValue> copy) {
    try {
      return main.binding().complete(copy);
    } catch (UnreadableItemException e) {
      return Map.of();
    }
  }

  private static List<String> differences(
      Map<String, AttributeValue> expected, Map<String, AttributeValue> actual, Set<String> names) {
    return names.stream()
        .filter(name -> !Comparisons.same(expected.get(name), actual.get(name)))
        .toList();
  }
}
