package dev.dynaloom.tools.internal.operation;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.Plan;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Spells out the call that answers an access pattern. */
final class JavaCalls {
  private final TableModel model;
  private final Plan plan;
  private final ItemType item;

  JavaCalls(TableModel model, Plan plan, ItemType item) {
    this.model = model;
    this.plan = plan;
    this.item = item;
  }

  String of(Access access) {
    if (access.kind() == Access.Kind.COLLECTION) {
      return model.collections().stream()
          .filter(collection -> collection.name().equals(access.name()))
          .map(collection -> "db." + call(collection.name(), collection.by()) + ".get()")
          .findFirst()
          .orElseThrow();
    }
    String method = access.name().substring(item.typeName().length() + 1);
    return "db."
        + item.accessor()
        + "()."
        + switch (access.kind()) {
          case UNIQUE -> unique(access);
          case AGGREGATE -> aggregate(access);
          case PATTERN, GROUPS -> pattern(method);
          case LISTING -> listing(method);
          case NODE_WITH_EDGES -> method + "(key).get()";
          default -> method + "(key)";
        };
  }

  private String unique(Access access) {
    for (UniqueRule rule : item.uniques()) {
      if (plan.guard(item, rule).kind().equals(access.row())) {
        return call(GeneratedNames.getBy(rule), rule.fields());
      }
    }
    throw new IllegalStateException(access.name() + " has no rule");
  }

  private String aggregate(Access access) {
    return item.aggregates().stream()
        .filter(rule -> plan.aggregate(item, rule).name().equals(access.row()))
        .map(rule -> call(rule.name(), rule.by()))
        .findFirst()
        .orElseThrow();
  }

  private String pattern(String method) {
    return item.allPatterns().stream()
        .filter(pattern -> pattern.name().equals(method))
        .map(pattern -> call(method, pattern.by()))
        .findFirst()
        .orElseThrow();
  }

  /** {@code fromVia} is {@code from(…).via(…)}. */
  private String listing(String method) {
    StringJoiner steps = new StringJoiner(".");
    for (String word : method.split("(?=[A-Z])", -1)) {
      EdgeShape.Role role = EdgeShape.Role.valueOf(word.toUpperCase(Locale.ROOT));
      ItemType node = model.item(requireNonNull(item.edge()).end(role).node());
      steps.add(word.toLowerCase(Locale.ROOT) + "(" + node.accessor() + "Key)");
    }
    return steps.toString();
  }

  /** A bucket such as {@code day(at)} becomes the argument {@code day}; text keeps its name. */
  private static String call(String method, List<?> arguments) {
    return arguments.stream()
        .map(argument -> argument.toString().replaceAll("\\b(prefix|ignoreCase)\\s*\\(\\s*", ""))
        .map(argument -> argument.replaceFirst("\\s*[(,)].*", ""))
        .collect(Collectors.joining(", ", method + "(", ")"));
  }
}
