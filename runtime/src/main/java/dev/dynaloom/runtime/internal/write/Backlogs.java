package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Backlog;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads and writes the numbers of copies that a node waits to have fixed. */
public final class Backlogs {
  private Backlogs() {}

  /** Those of a node's backlogs that are not empty. */
  public static List<Backlog> openAt(Binding node, Map<String, AttributeValue> row) {
    return node.writes().backlogs().stream()
        .filter(backlog -> AttributeValues.count(row, backlog.attribute()) > 0)
        .toList();
  }

  /** The relations that they are about. */
  static List<Relation> waitingAt(Binding node, Map<String, AttributeValue> row) {
    return waitingAt(node, row, backlog -> true);
  }

  static List<Relation> waitingAt(
      Binding node, Map<String, AttributeValue> row, Predicate<Backlog> wanted) {
    return openAt(node, row).stream()
        .filter(wanted)
        .flatMap(backlog -> backlog.relations().stream())
        .distinct()
        .toList();
  }

  /**
   * The attributes that may count a reference's stale copies, also ones that this code does not
   * know.
   */
  public static List<String> attributesFor(Reference reference) {
    return reference.isEnd()
        ? List.of(Bookkeeping.STALE, Bookkeeping.staleOf(reference))
        : List.of(Bookkeeping.staleOf(reference));
  }

  /** Two writers that settle the last stale copies at once each leave the cursor to the other. */
  static List<Reference> withASpentCursor(Binding node, Map<String, AttributeValue> row) {
    return node.writes().backlogs().stream()
        .filter(
            backlog -> !backlog.isShared() && AttributeValues.count(row, backlog.attribute()) <= 0)
        .map(backlog -> backlog.relations().get(0).reference())
        .filter(reference -> row.containsKey(Bookkeeping.cursorOf(reference)))
        .toList();
  }

  static Expr isEmpty(String attribute) {
    return Expr.lacks(attribute)
        .or(Expr.compare(attribute, When.Operator.LE, AttributeValues.number(0)));
  }

  /** The count is taken in the update's own expression, so that no link comes between. */
  static void leaveToTheStream(RowWrite node, Relation at, long settled) {
    node.change(new Change.CountFrom(Bookkeeping.staleOf(at.reference()), at.counter(), settled))
        .change(new Change.Assign(Bookkeeping.cursorOf(at.reference()), null));
  }

  /**
   * Does so in an update that reads nothing. It is refused, and planned again from the row, if it
   * changes nothing that a relation copies, or would disturb the backlog of another.
   */
  static void outdateUnread(RowWrite node, Binding binding, Step update, String token) {
    List<Relation> outdated = binding.writes().outdatedBy(update.shape());
    Set<String> tokens = new TreeSet<>();
    for (Relation at : outdated) {
      tokens.add(Bookkeeping.tokenOf(at.reference()));
      leaveToTheStream(node, at, 0);
      node.require(
          update.changes().stream()
              .filter(change -> at.reference().sources().contains(change.attribute()))
              .map(Backlogs::makesADifference)
              .reduce(Expr::or)
              .orElseThrow());
      // A repeat would bring back a token that some copies already have.
      node.resend(RowWrite.Resend.NEVER);
    }
    tokens.forEach(name -> node.change(new Change.Assign(name, AttributeValues.string(token))));
    binding.writes().backlogs().stream()
        .filter(
            other ->
                tokens.contains(other.token())
                    && (other.isShared() || !outdated.containsAll(other.relations())))
        .forEach(other -> node.require(isEmpty(other.attribute())));
  }

  private static Expr makesADifference(Change assignment) {
    AttributeValue value = assignment.apply(null);
    return value == null
        ? Expr.has(assignment.attribute())
        : Expr.compare(assignment.attribute(), When.Operator.NE, value);
  }
}
