package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Says in words what an access pattern asks. */
final class Questions {
  private static final int MOST_NAMED = 8;

  private final DesignUnderLoad design;
  private final ApiOperation operation;
  private final ItemType item;

  Questions(DesignUnderLoad design, ApiOperation operation) {
    this.design = design;
    this.operation = operation;
    this.item = operation.item();
  }

  String of(Access access) {
    String type = item.typeName();
    return switch (access.kind()) {
      case GET -> "One " + type + ", by " + list(item.ids());
      case UNIQUE -> "One " + type + ", by its unique " + uniqueField(access);
      case AGGREGATE -> "Running totals of " + type + groups(access);
      case PATTERN -> "Each " + type + pattern();
      case GROUPS -> "The running totals of each group of " + type + pattern();
      case COLLECTION ->
          list(design.typesOf(operation).stream().map(TypeLayout::name).toList())
              + " together"
              + keys(access);
      case LISTING -> type + " links " + ends();
      case NODE_WITH_EDGES -> "One " + type + " together with its edges";
      case HISTORY -> "The versions of one " + type + ", in order";
    };
  }

  private String pattern() {
    QueryPattern pattern =
        item.allPatterns().stream()
            .filter(each -> design.plan().pattern(item, each).name().equals(operation.name()))
            .findFirst()
            .orElseThrow();
    return (pattern.by().isEmpty() ? "" : " for one " + list(pattern.by()))
        + (pattern.when() == null ? "" : " where " + pattern.when())
        + (pattern.sortBy().isEmpty() ? "" : ", sorted by " + list(pattern.sortBy()));
  }

  private String uniqueField(Access access) {
    return item.uniques().stream()
        .filter(rule -> design.plan().guard(item, rule).kind().equals(access.row()))
        .map(
            rule ->
                rule.field().name()
                    + (rule.when() == null ? "" : ", among those where " + rule.when()))
        .collect(Collectors.joining());
  }

  private String groups(Access access) {
    return item.aggregates().stream()
        .filter(rule -> design.plan().aggregate(item, rule).name().equals(access.row()))
        .map(
            rule ->
                (rule.when() == null ? "" : " where " + rule.when())
                    + (rule.by().isEmpty() ? "" : ", for one " + list(rule.by())))
        .collect(Collectors.joining());
  }

  private String keys(Access access) {
    return design.model().collections().stream()
        .filter(collection -> collection.name().equals(access.name()))
        .map(collection -> collection.by().isEmpty() ? "" : ", for one " + list(collection.by()))
        .collect(Collectors.joining());
  }

  private String ends() {
    List<String> bound = requireNonNull(operation.pattern()).by();
    return requireNonNull(item.edge()).ends().stream()
        .filter(end -> bound.contains(end.fields().get(0).attribute()))
        .map(
            end ->
                end.role().name().toLowerCase(Locale.ROOT)
                    + " one "
                    + design.model().item(end.node()).typeName())
        .collect(Collectors.joining(" "));
  }

  /** The names, or only their number if there are many. */
  static String some(List<String> names, String noun) {
    return names.size() > MOST_NAMED ? Amounts.counted(names.size(), noun) : list(names);
  }

  private static String list(List<?> names) {
    List<String> texts = names.stream().map(Object::toString).toList();
    int last = texts.size() - 1;
    return last < 1
        ? String.join("", texts)
        : String.join(", ", texts.subList(0, last)) + " and " + texts.get(last);
  }
}
