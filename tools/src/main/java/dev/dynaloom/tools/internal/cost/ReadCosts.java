package dev.dynaloom.tools.internal.cost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.workload.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each read takes. */
final class ReadCosts {
  static final int BATCH = 100;

  private final DesignUnderLoad design;
  private final Statistics statistics;
  private final List<Storage> storage;
  private final Map<String, List<Storage>> storageByKind;

  ReadCosts(DesignUnderLoad design, Statistics statistics, List<Storage> storage) {
    this.design = design;
    this.statistics = statistics;
    this.storage = storage;
    this.storageByKind =
        storage.stream().collect(Collectors.groupingBy(each -> each.kind().kind()));
  }

  CallCost of(ApiOperation operation) {
    Workload.Calls calls = design.workload().calls(operation.name());
    return of(operation, calls, calls.filterKeeps());
  }

  /** What the call would take if keys selected the items that it returns. */
  double unitsWithoutFilter(CallCost cost) {
    Workload.Calls calls = design.workload().calls(cost.operation().name());
    if (cost.operation().kind() == ApiOperation.Kind.QUERY) {
      return of(cost.operation(), calls, 1).readUnits();
    }
    int bytes = statistics.typical(cost.operation().type()).size();
    return Capacity.read(cost.items() * bytes, calls.consistent());
  }

  private CallCost of(ApiOperation operation, Workload.Calls calls, double keeps) {
    TypeLayout type = design.layout().type(operation.type());
    boolean consistent = calls.consistent() || operation.isAlwaysConsistent();
    Touch main = get(type, type.main(), consistent);
    return switch (operation.kind()) {
      case QUERY -> queryAndFetch(operation, requireNonNull(operation.pattern()), calls, keeps);
      case SCAN -> scan(operation, calls);
      case GET_ALL -> {
        double keys = requireNonNullElse(calls.items(), Statistics.ASSUMED_ITEMS);
        long batches = (long) Math.ceil(keys / BATCH);
        yield new CallCost(operation, "BatchGetItem", batches, keys, List.of(main.times(keys)));
      }
      case LIST_PREDICATES -> predicates(operation);
      case GET_BY_UNIQUE -> {
        Touch guard = get(type, requireNonNull(operation.row()), consistent);
        yield new CallCost(operation, "GetItem", 2, 1, List.of(guard, main));
      }
      case GET_AGGREGATE -> {
        Touch row =
            new Touch(
                Touch.Action.READ,
                type.name(),
                requireNonNull(operation.aggregate()).key(),
                "aggregate row",
                AggregateCosts.ROW,
                1,
                Capacity.read(AggregateCosts.ROW, false));
        yield new CallCost(operation, "GetItem", 1, 1, List.of(row));
      }
      default -> {
        RowLayout row = requireNonNullElse(operation.row(), type.main());
        yield new CallCost(operation, "GetItem", 1, 1, List.of(get(type, row, consistent)));
      }
    };
  }

  Touch get(TypeLayout type, RowLayout kind, boolean consistent) {
    int bytes = stored(kind.kind(), keys -> keys.index() == null).bytes();
    return new Touch(
        Touch.Action.READ,
        type.name(),
        kind.key(),
        BilledChange.describe(type, kind.role()),
        bytes,
        1,
        Capacity.read(bytes, consistent));
  }

  /** A write's read of a node. The children's skew decides which parent is read most. */
  Touch node(TypeLayout child, Reference reference) {
    TypeLayout node = design.layout().type(reference.node());
    Touch read = get(node, node.main(), true);
    return reference.isEnd() ? read : read.keyedBy(child.name(), statistics.nodeKey(reference));
  }

  /** The query by which a write finds the values that refer to a node. */
  Touch listing(Relation at, double links) {
    PatternLayout pattern = design.layout().pattern(requireNonNull(at.reference().listing()));
    Storage rows = read(pattern, 0);
    double units = Capacity.read(links * rows.bytes(), pattern.index() == null);
    return new Touch(
        Touch.Action.READ,
        rows.type(),
        rows.placement(),
        "list of " + rows.type(),
        rows.bytes(),
        1,
        units);
  }

  /** What a call takes while older keys answer it. */
  CallCost onStandIn(ApiOperation operation, PatternLayout standIn) {
    Workload.Calls calls = design.workload().calls(operation.name());
    return queryAndFetch(operation, standIn, calls, calls.filterKeeps());
  }

  private CallCost queryAndFetch(
      ApiOperation operation, PatternLayout pattern, Workload.Calls calls, double keeps) {
    CallCost query = query(operation, pattern, calls, keeps);
    if (!pattern.fetches()) {
      return query;
    }
    TypeLayout type = design.layout().type(operation.type());
    Touch listed = query.touches().get(0);
    return new CallCost(
        operation,
        query.request(),
        query.requests() + (long) Math.ceil(listed.rows() / BATCH),
        query.items(),
        List.of(listed, get(type, type.main(), true).times(listed.rows())));
  }

  private CallCost predicates(ApiOperation operation) {
    List<Touch> rows = new ArrayList<>();
    for (Layout.CatalogueRow row : design.layout().catalogue()) {
      KeyTemplate partition =
          new KeyTemplate(
              design.model().separator(), List.of(new KeyPart.Literal(row.partitionKey())));
      Placement key = new Placement(null, List.of(partition), List.of(), When.ALWAYS);
      rows.add(
          new Touch(
              Touch.Action.READ, operation.type(), key, "predicate row", AggregateCosts.ROW, 1, 1));
    }
    long batches = (long) Math.ceil((double) rows.size() / BATCH);
    return new CallCost(
        operation, rows.size() == 1 ? "GetItem" : "BatchGetItem", batches, rows.size(), rows);
  }

  private CallCost query(
      ApiOperation operation, PatternLayout pattern, Workload.Calls calls, double keeps) {
    List<Storage> kinds =
        IntStream.range(0, pattern.kinds().size()).mapToObj(i -> read(pattern, i)).toList();
    double[] perKey = kinds.stream().mapToDouble(kind -> perKey(pattern, kind)).toArray();
    double all = Arrays.stream(perKey).sum();
    double items = requireNonNullElse(calls.items(), Math.ceil(all));
    double bytes = 0;
    for (int i = 0; i < perKey.length; i++) {
      bytes += perKey[i] / all * kinds.get(i).bytes();
    }
    int typical = (int) Math.round(bytes);
    double perShard = items / keeps * typical / pattern.shards();
    Storage first = kinds.get(0);
    Touch touch =
        new Touch(
            Touch.Action.READ,
            first.type(),
            first.placement(),
            String.join(", ", pattern.kinds()),
            typical,
            items / keeps,
            Capacity.read(perShard, calls.consistent()) * pattern.shards());
    long requests = Capacity.pages(perShard) * pattern.shards();
    return new CallCost(operation, "Query", requests, items, List.of(touch));
  }

  /** The fields of the keys that a call gives values for. */
  static List<KeyPart.Field> bound(PatternLayout pattern, Placement keys) {
    return keys.templates().stream()
        .flatMap(template -> template.fields().stream())
        .distinct()
        .limit(pattern.by().size())
        .toList();
  }

  /** The rows of one kind that a call is assumed to read. */
  private double perKey(PatternLayout pattern, Storage kind) {
    List<KeyPart.Field> bound = bound(pattern, kind.placement());
    if (kind.kind().role() != RowLayout.Role.HISTORY && statistics.identifies(kind.type(), bound)) {
      return 1;
    }
    if (!statistics.isCounted(kind.type()) || kind.kind().role() == RowLayout.Role.HISTORY) {
      return Statistics.ASSUMED_ITEMS;
    }
    // A symmetric edge has two rows of one kind, and a pattern finds both.
    double rows =
        ofKind(kind.kind().kind())
            .filter(
                other ->
                    other.kind().equals(kind.kind())
                        ? other.placement().equals(kind.placement())
                        : Objects.equals(other.placement().index(), pattern.index()))
            .mapToDouble(Storage::rows)
            .sum();
    double average = rows / statistics.distinct(kind.type(), bound);
    return Math.max(1, Math.min(Statistics.ASSUMED_ITEMS, average));
  }

  private CallCost scan(ApiOperation operation, Workload.Calls calls) {
    List<Storage> table = storage.stream().filter(s -> s.placement().index() == null).toList();
    double rows = table.stream().mapToDouble(Storage::rows).sum();
    double bytes = table.stream().mapToDouble(each -> each.rows() * each.bytes()).sum();
    double matching =
        statistics.count(operation.type()) * calls.matchingItems() * calls.filterKeeps();
    Touch touch =
        new Touch(
            Touch.Action.READ,
            operation.type(),
            design.layout().type(operation.type()).main().key(),
            "every row",
            (int) (bytes / Math.max(1, rows)),
            rows,
            Capacity.read(bytes, calls.consistent()));
    double items = requireNonNullElse(calls.items(), matching);
    return new CallCost(operation, "Scan", Capacity.pages(bytes), items, List.of(touch));
  }

  /**
   * The rows that a pattern reads for one of its kinds, which may have other keys in that index.
   */
  private Storage read(PatternLayout pattern, int position) {
    return stored(pattern.kinds().get(position), keys -> pattern.reads(position, keys));
  }

  private Storage stored(String kind, Predicate<Placement> wanted) {
    return ofKind(kind)
        .filter(each -> wanted.test(each.placement()))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(kind + " lacks the keys that are read"));
  }

  private Stream<Storage> ofKind(String kind) {
    return storageByKind.getOrDefault(kind, List.of()).stream();
  }
}
