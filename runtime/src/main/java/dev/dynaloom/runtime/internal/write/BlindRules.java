package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.util.Collections;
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

  private BlindRules() {}

  /** Once a condition has failed on any row that the write rests on, the value must be read. */
  static boolean allow(Schema schema, ValueWrite write, KnownRows known, boolean needsValue) {
    return allowSteps(write, needsValue)
        && !known.has(write.key())
        && (write.type().references().isEmpty()
            || Stream.concat(
                    write.binding().rows().keysFromId(write.id()).stream(),
                    write.binding().writes().copying().stream()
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
    return switch (step.kind()) {
      case PUT ->
          write.steps().size() == 1
              && (version == null || AttributeValues.count(step.attributes(), version) > 0);
      case UPDATE -> fitsOneExpression(step, shape);
      default -> step.kind() == Write.Kind.DELETE;
    };
  }

  /** An expression can name each attribute once. */
  private static boolean fitsOneExpression(Step update, Write shape) {
    return !update.changes().isEmpty()
        && shape.adjusted().size() <= MAX_RELATIVE_CHANGES
        && shape.assigned().size() + shape.adjusted().size() == update.changes().size()
        && Collections.disjoint(shape.assigned(), shape.adjusted());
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
