package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Keeps a total that was added to stored children from being read until all of them are in it. One
 * that can be absent reads so meanwhile. Any other has no true value, so the read is refused.
 */
public record LateTotals(Session session, Binding parent) {

  /** Takes a step for each of the types that has such totals. */
  public static Op<Op.Nothing> beforeEach(
      Session session, Collection<Binding> types, Function<LateTotals, Op<Op.Nothing>> step) {
    Op<Op.Nothing> all = Op.NOTHING;
    for (Binding type : types) {
      if (!type.writes().lateTotals().isEmpty()) {
        all = all.then(done -> step.apply(new LateTotals(session, type)));
      }
    }
    return all;
  }

  /** Comes before a read that returns these attributes, or all if there are none. */
  public Op<Op.Nothing> beforeReading(String name, Collection<String> attributes) {
    if (parent.writes().lateTotals().isEmpty()) {
      return Op.NOTHING;
    }
    Predicate<String> isRead = total -> attributes.isEmpty() || attributes.contains(total);
    Backfills backfills = session.backfills();
    return backfills
        .require(name, since(isRead.and(parent.mapping().defaults()::containsKey)))
        .then(complete -> backfills.refresh(name, since(isRead)));
  }

  /** Comes before a condition or filter on these attributes, which absence would not make true. */
  public Op<Op.Nothing> beforeTesting(String name, @Nullable Expr condition) {
    return condition == null || parent.writes().lateTotals().isEmpty()
        ? Op.NOTHING
        : session.backfills().require(name, since(condition.attributes()::contains));
  }

  /** The row without the totals that are not whole. */
  public Map<String, AttributeValue> hiddenIn(Map<String, AttributeValue> row) {
    if (parent.writes().lateTotals().isEmpty()) {
      return row;
    }
    Map<String, AttributeValue> shown = new HashMap<>(row);
    parent
        .writes()
        .lateTotals()
        .forEach(
            (total, since) -> {
              if (!session.backfills().isComplete(since)) {
                shown.remove(total);
              }
            });
    return shown;
  }

  private Map<String, Integer> since(Predicate<String> wanted) {
    Map<String, Integer> all = new HashMap<>();
    parent
        .writes()
        .lateTotals()
        .forEach(
            (total, since) -> {
              if (wanted.test(total)) {
                since.forEach((child, revision) -> all.merge(child, revision, Math::max));
              }
            });
    return all;
  }
}
