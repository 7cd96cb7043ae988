package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Says where a condition can prove that the old value does not matter, so that it is not read. */
final class BlindRules {
  /** Each takes up to 8 of the 300 operators that DynamoDB allows in a condition. */
  private static final int MAX_RELATIVE_CHANGES = 25;

  /** Each takes about 30 of the 4,096 characters. */
  private static final int MAX_NESTED_TESTS = 48;

  private BlindRules() {}

  /**
   * Whether the value need not be read. Once a condition has failed on any row that the write rests
   * on, it must be.
   *
   * @param needsValue whether the caller wants the new value, which a transaction does not return
   */
  static boolean allow(Schema schema, ValueWrite write, KnownRows known, boolean needsValue) {
    return allowSteps(write, needsValue)
        && !known.has(write.key())
        && (write.type().edge() == null
            || Stream.concat(
                    write.binding().rows().keysFromId(write.id()).stream(),
                    write.copiedEnds().map(end -> Ends.nodeKey(schema, end, write.id())))
                .noneMatch(known::has));
  }

  private static boolean allowSteps(ValueWrite write, boolean needsValue) {
    TypeLayout type = write.type();
    if (!write.refreshed().isEmpty() || !type.keyOnly().isEmpty() || !conditionsFitTheRow(write)) {
      return false;
    }
    Step step = write.onlyChange();
    if (step == null) {
      return type.ttl() == null
          && write.steps().stream().allMatch(check -> check.kind() == Step.Kind.CHECK);
    }
    Map<String, AttributeValue> assigned = step.assigned();
    if (!Collections.disjoint(assigned.keySet(), type.having(TypeLayout.Trait.READ_TO_ASSIGN))
        || Expr.testsIn(write.binding().mapping().noUnknownUnder(assigned)) > MAX_NESTED_TESTS) {
      return false;
    }
    return switch (step.kind()) {
      case PUT -> allowPut(write, step);
      case UPDATE ->
          allowUpdate(write.binding(), step)
              && !(needsValue && write.binding().rows().copiesPerValue() > 1);
      case DELETE -> ownsOnly(type, RowLayout.Role.MIRROR);
      default -> false;
    };
  }

  private static boolean allowPut(ValueWrite write, Step step) {
    TypeLayout type = write.type();
    return ownsOnly(type, RowLayout.Role.MAIN)
        && !isLinked(write)
        && write.binding().rows().copiedAttributes().isEmpty()
        && write.steps().size() == 1
        && (type.version() == null || AttributeValues.count(step.attributes(), type.version()) > 0);
  }

  private static boolean allowUpdate(Binding<?, ?, ?, ?> binding, Step step) {
    TypeLayout type = binding.type();
    Set<String> changed = step.changedAttributes();
    if (!(binding.rows().copiesPerValue() == 1
            ? ownsOnly(type, RowLayout.Role.GUARD)
            : mirrorsTakeChangesAsTheyAre(binding))
        || changed.isEmpty()
        || step.changes().stream().filter(change -> !(change instanceof Change.Assign)).count()
            > MAX_RELATIVE_CHANGES
        || changed.size() < step.changes().size()
        || !Collections.disjoint(changed, binding.rows().copiedAttributes())) {
      return false;
    }
    Set<String> known = new HashSet<>(type.id());
    step.changes().stream()
        .filter(Change.Assign.class::isInstance)
        .forEach(change -> known.add(change.attribute()));
    if (type.version() != null) {
      changed.add(type.version());
    }
    for (RowLayout guard : type.rows(RowLayout.Role.GUARD)) {
      if (!Collections.disjoint(guard.key().inputs(), changed) || changed.contains(type.ttl())) {
        return false;
      }
    }
    return type.main().indexes().stream()
        .allMatch(
            placement ->
                Collections.disjoint(placement.inputs(), changed)
                    || (known.containsAll(placement.inputs()) && !sharesAKey(binding, placement)));
  }

  /**
   * A row that leaves one index must keep such a key if it is in the other, which only it shows.
   */
  private static boolean sharesAKey(Binding<?, ?, ?, ?> binding, Placement placement) {
    List<String> keys = binding.indexAttributes(placement);
    return binding.type().main().indexes().stream()
        .filter(other -> !Objects.equals(other.index(), placement.index()))
        .anyMatch(other -> !Collections.disjoint(keys, binding.indexAttributes(other)));
  }

  private static boolean mirrorsTakeChangesAsTheyAre(Binding<?, ?, ?, ?> binding) {
    TypeLayout type = binding.type();
    return ownsOnly(type, RowLayout.Role.MIRROR)
        && type.version() == null
        && type.ttl() == null
        && binding.mapping().defaults().isEmpty()
        && type.rows(RowLayout.Role.MIRROR).stream().allMatch(mirror -> mirror.indexes().isEmpty());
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

  private static boolean ownsOnly(TypeLayout type, RowLayout.Role besidesMain) {
    for (RowLayout row : type.rows()) {
      if (row.role() != RowLayout.Role.MAIN && row.role() != besidesMain) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLinked(ValueWrite write) {
    return write.type().edge() != null
        && (write.binding().rows().isSymmetric()
            || write.ends().stream().anyMatch(end -> end.counter() != null));
  }
}
