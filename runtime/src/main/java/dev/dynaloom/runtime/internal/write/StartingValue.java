package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.UpgradeReads;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What the steps of a write start from. */
final class StartingValue {
  private StartingValue() {}

  /** The whole value of a stored row. One that cannot be upgraded can still be put or deleted. */
  static Map<String, AttributeValue> of(
      Session session, ValueWrite write, Map<String, AttributeValue> stored) {
    try {
      return write.binding().complete(stored);
    } catch (UnreadableItemException e) {
      if (!session.isExpired(stored) && needsNewForm(write)) {
        throw e;
      }
      return write.binding().upgrades().asFarAsPossible(stored);
    }
  }

  private static boolean needsNewForm(ValueWrite write) {
    // Every condition is about the value as it was before the first step.
    if (write.any(step -> step.returnsOld() || testsNewForm(write.type(), step.condition()))) {
      return true;
    }
    return write.steps().stream()
        .filter(step -> step.kind() != Write.Kind.CHECK)
        .findFirst()
        .map(first -> !first.replacesValue() && first.kind() != Write.Kind.DELETE)
        .orElse(!write.onlyChecks());
  }

  private static boolean testsNewForm(TypeLayout type, @Nullable Expr condition) {
    return condition != null
        && condition.attributes().stream()
            .anyMatch(name -> type.isUpgraded(name) || UpgradeReads.mayPredate(type, name));
  }
}
