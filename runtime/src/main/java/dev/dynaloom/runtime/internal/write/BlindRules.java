package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.NestedChange;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.VersionNumbers;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says whether a value goes unread: where its type's {@link WriteModel} and this one call allow
 * that.
 */
final class BlindRules {
  /** Each takes up to 8 of the 300 operators that DynamoDB allows in a condition. */
  private static final int MAX_RELATIVE_CHANGES = 25;

  /** Each takes about 30 of the 4,096 characters. */
  private static final int MAX_NESTED_TESTS = 48;

  /**
   * With these, an update of nested places leaves room in both limits for what every write adds.
   */
  private static final int MAX_PLACES = 100;

  private static final int MAX_TESTS = 90;
  private static final int MAX_CHARACTERS = 3000;

  private BlindRules() {}

  /** Once a condition has failed on any row that the write rests on, the value must be read. */
  static boolean allow(Schema schema, ValueWrite write, KnownRows known, boolean needsValue) {
    return allowSteps(write, needsValue)
        && !known.has(write.key())
        && (!write.type().isEdge()
            || Stream.concat(
                    write.binding().rows().keysFromId(write.id()).stream(),
                    write.binding().writes().copying().stream()
                        .filter(Reference::isEnd)
                        .map(end -> schema.nodeKey(end, write.id())))
                .noneMatch(known::has));
  }

  static boolean allowSteps(ValueWrite write, boolean needsValue) {
    Binding binding = write.binding();
    if (!write.refreshed().isEmpty() || !conditionsFitTheRow(write)) {
      return false;
    }
    Step step = write.onlyChange();
    if (step == null) {
      return write.steps().stream().allMatch(check -> check.kind() == Write.Kind.CHECK)
          && !binding.writes().readsValue(Write.of(Write.Kind.CHECK), false);
    }
    Write shape = step.shape();
    if (binding.writes().readsValue(shape, needsValue)
        || Expr.testsIn(binding.mapping().noUnknownUnder(step.assigned())) > MAX_NESTED_TESTS) {
      return false;
    }
    String version = write.type().version();
    VersionNumbers versions = write.binding().mapping().versions();
    return switch (step.kind()) {
      case PUT ->
          write.steps().size() == 1
              && (version == null || versions.of(step.attributes(), version) > versions.start());
      case UPDATE -> fitsOneExpression(binding, step, shape) && nestedChangesFit(write, step);
      default -> step.kind() == Write.Kind.DELETE;
    };
  }

  /** An expression can name each place once, and none inside another. */
  private static boolean fitsOneExpression(Binding binding, Step update, Write shape) {
    List<Change> changes = update.changes();
    // A test of the attribute's type takes as much again.
    long typed =
        shape.adjusted().stream().filter(binding.mapping().usualTypes()::containsKey).count();
    if (changes.isEmpty()
        || changes.stream().anyMatch(change -> change.needsRow(binding.hasHandMadeKeys()))
        || shape.adjusted().size() + typed > MAX_RELATIVE_CHANGES
        || !Collections.disjoint(shape.assigned(), shape.adjusted())) {
      return false;
    }
    return shape.assigned().size() + shape.adjusted().size() == changes.size()
        || (changes.size() <= MAX_PLACES && areApart(changes));
  }

  private static boolean areApart(List<Change> changes) {
    for (int i = 0; i < changes.size(); i++) {
      Path path = changes.get(i).path();
      if (changes.subList(0, i).stream().map(Change::path).anyMatch(path::overlaps)) {
        return false;
      }
    }
    return true;
  }

  /** Paths have any length, so these are measured. */
  private static boolean nestedChangesFit(ValueWrite write, Step update) {
    if (update.changes().stream().noneMatch(NestedChange.class::isInstance)) {
      return true;
    }

    Set<Expr> conditions =
        new LinkedHashSet<>(write.binding().mapping().noUnknownUnder(update.assigned()));
    for (Change change : update.changes()) {
      if (change instanceof NestedChange nested
          && nested.replacesRecords()
          && write.type().having(TypeLayout.Trait.READ_TO_ASSIGN).contains(change.attribute())) {
        return false;
      }
      conditions.addAll(change.premises());
    }
    for (Step step : write.steps()) {
      if (step.condition() != null) {
        conditions.add(step.condition().sufficient());
      }
    }
    Expr all = Objects.requireNonNull(Expr.allOf(conditions));
    return Expr.testsIn(List.of(all)) <= MAX_TESTS
        && all.render(new Placeholders()).length() <= MAX_CHARACTERS
        && Change.render(update.changes(), new Placeholders()).length() <= MAX_CHARACTERS;
  }

  /** A condition is about the value, which may have defaults or be turned round. */
  private static boolean conditionsFitTheRow(ValueWrite write) {
    for (Step step : write.steps()) {
      if (step.condition() != null
          && !write.binding().canTestStored(step.attributes(), step.condition())) {
        return false;
      }
    }
    return true;
  }
}
