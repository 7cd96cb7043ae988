package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.range.KeyCondition;
import dev.dynaloom.internal.range.PatternKeys;
import dev.dynaloom.internal.range.Term;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.sample.SampleRow;
import dev.dynaloom.tools.internal.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The key condition of a read: in general, and for one call on the sample table. */
final class KeyConditions {
  /** Each try goes through all the sample rows. */
  private static final int MOST_TRIED = 50;

  private final DesignUnderLoad design;
  private final Layout layout;
  private final ApiOperation operation;
  private final TypeLayout type;
  private final List<SampleRow> rows;

  /** Takes the sample rows of the index that the operation reads, in their order. */
  KeyConditions(DesignUnderLoad design, ApiOperation operation, List<SampleRow> rows) {
    this.rows = rows;
    this.design = design;
    this.layout = design.layout();
    this.operation = operation;
    this.type = layout.type(operation.type());
  }

  String general() {
    PatternLayout pattern = operation.pattern();
    if (pattern == null) {
      return equalTo(key());
    }
    return operation.kind() == ApiOperation.Kind.SCAN
        ? "none"
        : new PatternKeys(layout, pattern).describe();
  }

  /** Returns the key of a second request, or null if there is none. */
  @Nullable CodeSpan then() {
    PatternLayout pattern = operation.pattern();
    return operation.kind() == ApiOperation.Kind.GET_BY_UNIQUE
            || (pattern != null && pattern.fetches())
        ? new CodeSpan(equalTo(type.main().key()))
        : null;
  }

  /** Returns null if every row that the keys select is returned. */
  @Nullable String filter() {
    PatternLayout pattern = operation.pattern();
    if (pattern != null && operation.kind() == ApiOperation.Kind.SCAN) {
      StringJoiner filter = new StringJoiner(" and ").add("type is " + type.name());
      pattern.by().forEach(name -> filter.add(name + " = {" + name + "}"));
      if (!pattern.filter().equals(When.ALWAYS)) {
        filter.add(pattern.filter().toString());
      }
      return filter.toString();
    }
    StringJoiner filter = new StringJoiner("; ");
    if (pattern != null) {
      Stream.concat(pattern.partition().stream(), pattern.sort().stream())
          .flatMap(template -> template.fields().stream())
          .filter(field -> field.modifiers().prefix() > 0)
          .filter(
              field ->
                  pattern.by().contains(field.name()) || pattern.sortBy().contains(field.name()))
          .forEach(
              field ->
                  filter.add(
                      "the whole "
                          + field.attribute()
                          + ", if an argument has "
                          + field.modifiers().prefix()
                          + " code points or more"));
    }
    double keeps = design.workload().calls(operation.name()).filterKeeps();
    if (keeps < 1) {
      filter.add("the caller's, which keeps " + Amounts.percent(keeps));
    }
    return filter.length() == 0 ? null : filter.toString();
  }

  /** Returns the one of the first calls that reads most sample rows, or null if none reads any. */
  @Nullable Example example() {
    if (operation.kind() == ApiOperation.Kind.SCAN) {
      return design.samples().isEmpty()
          ? null
          : new Example(new CodeSpan("Scan"), null, design.samples());
    }

    PatternLayout pattern = operation.pattern();
    return rows.stream()
        .map(row -> pattern == null ? get(row) : query(pattern, row))
        .filter(example -> example != null && !example.rows().isEmpty())
        .limit(MOST_TRIED)
        .reduce((best, next) -> next.rows().size() > best.rows().size() ? next : best)
        .orElse(null);
  }

  private @Nullable Example get(SampleRow row) {
    String kind =
        operation.aggregate() != null
            ? operation.aggregate().name()
            : requireNonNullElse(operation.row(), type.main()).kind();
    if (!row.kind().equals(kind) || row.role().equals("mirror")) {
      return null;
    }
    List<SampleRow> read = new ArrayList<>(List.of(row));
    if (operation.kind() == ApiOperation.Kind.GET_BY_UNIQUE) {
      design.samples().stream()
          .filter(other -> other.kind().equals(type.main().kind()) && other.role().equals("main"))
          .filter(other -> other.value().equals(row.value()))
          .forEach(read::add);
    }
    return new Example(
        keyOf(layout, row), read.size() > 1 ? keyOf(layout, read.get(1)) : null, read);
  }

  private @Nullable Example query(PatternLayout pattern, SampleRow row) {
    if (!row.type().equals(type.name()) || !pattern.kinds().contains(row.kind())) {
      return null;
    }
    PatternKeys keys = new PatternKeys(layout, pattern);
    List<KeyCondition> shards;
    try {
      List<String> arguments = keys.argumentsOf(valuesOf(row), pattern.by().size());
      shards = keys.conditions(arguments, null);
    } catch (KeyException e) {
      // The row is in this index for another pattern's sake, and lacks a field of this one.
      return null;
    }
    List<SampleRow> read =
        rows.stream()
            .filter(each -> shards.stream().anyMatch(c -> c.reads(Value.FORM.values(each.item()))))
            .toList();
    String more = shards.size() == 1 ? "" : ", and so on for all " + shards.size() + " shards";
    return new Example(new CodeSpan(shards.get(0) + more), null, read);
  }

  /**
   * A group has its parts only in its key, and so has a row for one member of a set that member.
   */
  private Values valuesOf(SampleRow row) {
    if (operation.aggregate() != null) {
      RowKey group = RowKey.of(row.texts(layout.primary().keys()));
      return new GroupIndexKeys(layout, operation.aggregate()).partsOf(group)::get;
    }
    Values fields = Value.FORM.values(row.value());
    Placement key = type.row(row.kind()).key();
    KeyPart.Field each = key.each();
    Map<String, String> inKey =
        each == null ? null : TypeKeys.match(key, row.texts(layout.primary().keys()));
    return name -> inKey != null && inKey.containsKey(name) ? inKey.get(name) : fields.text(name);
  }

  private Placement key() {
    return operation.aggregate() != null
        ? operation.aggregate().key()
        : requireNonNullElse(operation.row(), type.main()).key();
  }

  static CodeSpan keyOf(Layout layout, SampleRow row) {
    return new CodeSpan(equalTo(layout, row.texts(layout.primary().keys())));
  }

  private String equalTo(Placement key) {
    return equalTo(layout, key.templates().stream().map(KeyTemplate::display).toList());
  }

  private static String equalTo(Layout layout, List<String> texts) {
    List<TypedAttribute> keys = layout.primary().keys();
    return IntStream.range(0, keys.size())
        .mapToObj(i -> new Term(keys.get(i), Term.Operator.EQ, List.of(texts.get(i))).toString())
        .collect(Collectors.joining(" AND "));
  }
}
