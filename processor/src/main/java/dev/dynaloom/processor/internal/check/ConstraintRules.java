package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.model.WhenClauses;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Unique fields and aggregates. */
record ConstraintRules(TableModel model, Diagnostics diagnostics) {

  void check() {
    Map<String, UniqueRule> namespaces = new HashMap<>();
    for (ItemType item : model.items()) {
      for (UniqueRule rule : item.uniques()) {
        checkUnique(item, rule);
        UniqueRule first =
            rule.namespace() == null ? null : namespaces.putIfAbsent(rule.namespace(), rule);
        if (first != null && !agree(first, rule)) {
          unique(
              rule,
              "it shares its namespace with '"
                  + first.field()
                  + "' ("
                  + first.location().type()
                  + "), but not its stored type, the types of 'within', and 'ignoreCase'");
        }
      }
      item.aggregates().forEach(rule -> checkAggregate(item, rule));
    }
  }

  private void checkUnique(ItemType item, UniqueRule rule) {
    List<Field> fields = rule.fields();
    KeyParts parts = new KeyParts(item, diagnostics);
    fields.forEach(
        field -> parts.check(Part.of(field), "@Unique '" + rule.field() + "'", rule.location()));
    if (rule.ignoreCase() && !rule.field().type().storesScalar(Scalar.STRING::equals)) {
      unique(rule, "only a string has a case to ignore");
    }
    if (new HashSet<>(fields).size() < fields.size()) {
      unique(rule, "'within' names the field itself, or another one twice");
    }
    checkWhen(
        parts,
        rule.when(),
        fields,
        "@Unique '" + rule.field() + "'",
        rule.location(),
        reason -> unique(rule, reason));
    List<Field> inputs =
        Stream.concat(fields.stream(), clauses(rule.when()).map(WhenClauses.Clause::field))
            .toList();
    if (item.copies().stream().anyMatch(inputs::contains)) {
      unique(rule, "a @Copy changes with its node, where the rule cannot be kept");
    }
    if (item.version() != null && inputs.contains(item.version())) {
      unique(rule, "the @Version changes with every write");
    }
  }

  private static boolean agree(UniqueRule a, UniqueRule b) {
    Function<UniqueRule, List<?>> types =
        rule -> rule.fields().stream().map(field -> field.type().keyType()).toList();
    return a.ignoreCase() == b.ignoreCase() && types.apply(a).equals(types.apply(b));
  }

  private void unique(UniqueRule rule, String reason) {
    diagnostics.report(CheckProblem.BAD_UNIQUE, rule.location(), rule.field(), reason);
  }

  private void checkAggregate(ItemType item, AggregateRule rule) {
    Consumer<String> refuse =
        reason ->
            diagnostics.report(CheckProblem.BAD_AGGREGATE, rule.location(), rule.name(), reason);
    KeyParts parts = new KeyParts(item, diagnostics);
    String user = "aggregate '" + rule.name() + "'";
    rule.by().forEach(part -> parts.checkGrouping(part, user, rule.location()));
    checkWhen(
        parts,
        rule.when(),
        rule.by().stream().map(Part::field).toList(),
        user,
        rule.location(),
        refuse);
    if (new HashSet<>(rule.by()).size() < rule.by().size()) {
      refuse.accept("it has one part twice in 'by'");
    }
    for (Field field :
        Stream.of(rule.sum(), rule.min(), rule.max()).flatMap(List::stream).toList()) {
      parts.checkNotOneSided(field, user, rule.location());
      if (!field.type().storesScalar(Scalar::isNumber)) {
        refuse.accept("'" + field + "' is " + field.type().javaType() + ", not a number");
      }
    }
    boolean extremes = !rule.min().isEmpty() || !rule.max().isEmpty();
    if (extremes && item.retention() != ItemType.Retention.APPEND_ONLY) {
      refuse.accept(
          "a minimum or maximum cannot be taken back when an item changes or is deleted. Mark "
              + item.javaClass()
              + " @AppendOnly, or remove 'min' and 'max'");
    } else if (extremes && !item.copies().isEmpty()) {
      refuse.accept(
          "a minimum or maximum needs items that never change, but a @Copy changes with its node");
    }
  }

  private static void checkWhen(
      KeyParts parts,
      @Nullable WhenClauses when,
      List<Field> inKey,
      String user,
      Location location,
      Consumer<String> refuse) {
    for (WhenClauses.Clause clause : clauses(when).toList()) {
      parts.checkNotOneSided(clause.field(), user, location);
      if (clause.operator() == WhenClauses.Operator.ABSENT && inKey.contains(clause.field())) {
        refuse.accept("it needs a value of '" + clause.field() + "', which 'when' says is absent");
      }
    }
  }

  private static Stream<WhenClauses.Clause> clauses(@Nullable WhenClauses when) {
    return when == null ? Stream.of() : when.clauses().stream();
  }
}
