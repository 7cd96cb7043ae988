package dev.dynaloom.tools.internal.operation;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.tools.internal.operation.ApiOperation.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists a table's operations: its access patterns first, then the other calls of each type. */
public final class ApiOperations {
  private final TableModel model;
  private final Plan plan;
  private final Map<String, ApiOperation> all = new LinkedHashMap<>();

  private ApiOperations(TableModel model, Plan plan) {
    this.model = model;
    this.plan = plan;
  }

  public static List<ApiOperation> of(TableModel model, Plan plan) {
    ApiOperations operations = new ApiOperations(model, plan);
    plan.accesses().forEach(operations::addAccess);
    model.items().forEach(operations::addCalls);
    operations.addTableCalls();
    return List.copyOf(operations.all.values());
  }

  /** The fields that a caller can give new values. */
  public static List<Field> changeable(ItemType item) {
    return item.fields().stream().filter(field -> !item.isManaged(field)).toList();
  }

  private void addAccess(Access access) {
    ItemType item = itemOf(access);
    PatternLayout pattern =
        access.kind().hasPattern() ? plan.layout().pattern(access.name()) : null;
    RowLayout guard =
        access.kind() == Access.Kind.UNIQUE
            ? plan.type(item).row(requireNonNull(access.row()))
            : null;
    AggregateLayout aggregate = plan.layout().aggregate(access.row()).orElse(null);
    boolean global =
        pattern != null && plan.layout().index(pattern.index()).kind() == IndexLayout.Kind.GLOBAL;
    String call = new JavaCalls(model, plan, item).of(access);
    all.put(
        access.name(),
        new ApiOperation(
            access.name(),
            kindOf(access, pattern),
            item,
            call,
            access,
            pattern,
            guard,
            aggregate,
            !global && aggregate == null));
  }

  private static Kind kindOf(Access access, @Nullable PatternLayout pattern) {
    if (pattern != null) {
      return pattern.operation() == PatternLayout.Operation.SCAN ? Kind.SCAN : Kind.QUERY;
    }
    return switch (access.kind()) {
      case UNIQUE -> Kind.GET_BY_UNIQUE;
      case AGGREGATE -> Kind.GET_AGGREGATE;
      default -> Kind.GET;
    };
  }

  private ItemType itemOf(Access access) {
    if (access.type() != null) {
      return model.named(access.type());
    }
    return model.collections().stream()
        .filter(collection -> collection.name().equals(access.name()))
        .map(collection -> model.item(collection.members().get(0).item()))
        .findFirst()
        .orElseThrow();
  }

  private void addCalls(ItemType item) {
    boolean edge = item.edge() != null;
    add(item, Kind.GET_ALL, "getAll", "keys", null);
    add(item, Kind.CREATE, edge ? "link" : "create", "value", null);
    if (item.retention() != ItemType.Retention.APPEND_ONLY) {
      add(item, Kind.PUT, "put", "value", null);
      if (!changeable(item).isEmpty()) {
        add(item, Kind.UPDATE, "update", "key, changes", null);
      }
      add(item, Kind.DELETE, edge ? "unlink" : "delete", "key", null);
      add(item, Kind.UPSERT, "upsert", "initial, changes", null);
      add(item, Kind.PUT_IF, "putIf", "value, condition", null);
      add(item, Kind.GET_AND_DELETE, "getAndDelete", "key", null);
    }
    add(item, Kind.CHECK, "check", "key, condition", null);
    if (!plan.layout().relationsTo(plan.type(item)).isEmpty()) {
      add(item, Kind.GET, "edgeCounts", "key", null);
      add(item, Kind.DELETE_WITH_EDGES, "deleteWithEdges", "key", null);
      add(item, Kind.UPDATE_IN_STEPS, "updateInSteps", "key, changes", null);
    }
    for (RowLayout history : plan.type(item).rows(RowLayout.Role.HISTORY)) {
      add(item, Kind.GET, "version", "key, version", history);
    }
    if (item.retention() == ItemType.Retention.HISTORY_WITH_DRAFTS) {
      add(item, Kind.DRAFTS, "drafts", "", null);
    }
  }

  private void addTableCalls() {
    for (ItemType any : model.items().stream().limit(1).toList()) {
      add("table.transaction", Kind.TRANSACTION, any, "", null);
      if (plan.layout().stream()) {
        add("table.stream", Kind.STREAM, any, "", null);
      }
      if (model.listsPredicates()) {
        add("table.predicates", Kind.LIST_PREDICATES, any, "db.predicates()", null);
      }
      add("table.administer", Kind.ADMINISTER, any, "", null);
    }
  }

  private void add(
      ItemType item, Kind kind, String method, String arguments, @Nullable RowLayout row) {
    String call = "db." + item.accessor() + "()." + method + "(" + arguments + ")";
    add(item.typeName() + "." + method, kind, item, call, row);
  }

  private void add(String name, Kind kind, ItemType item, String call, @Nullable RowLayout row) {
    all.putIfAbsent(name, new ApiOperation(name, kind, item, call, null, null, row, null, true));
  }
}
