package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What one request does to one row, and the conditions that it rests on. */
public final class RowWrite {
  enum Kind {
    CHECK,
    UPDATE,
    PUT,
    DELETE
  }

  /** What may be done about a plain write whose answer was lost. */
  enum Resend {
    /** Send it again; if it is refused, plan again. */
    FREELY,
    /** Send it again: its condition fails once it has been applied. */
    GUARDED,
    /** Look at the row instead. The SDK may resend it, since a repeat sets the same values. */
    LOOK,
    /** Look at the row instead, and keep the SDK from resending it: it would add twice. */
    NEVER
  }

  private final Session session;
  private final RowKey key;
  private final Supplier<String> owner;
  private final List<Change> changes = new ArrayList<>();
  private final List<Expr> conditions = new ArrayList<>();
  private Kind kind = Kind.CHECK;
  private Map<String, AttributeValue> item = Map.of();
  private Resend resend = Resend.FREELY;
  private boolean handsOver;

  RowWrite(Session session, RowKey key, Supplier<String> owner) {
    this.session = session;
    this.key = key;
    this.owner = owner;
  }

  /** Replaces the row. It keeps the map, and may add to it. */
  public RowWrite put(Map<String, AttributeValue> row) {
    kind = Kind.PUT;
    item = row;
    return this;
  }

  public RowWrite delete() {
    kind = Kind.DELETE;
    return this;
  }

  /** Changes an attribute that no earlier change has named, or adds to one that was assigned. */
  public RowWrite change(Change change) {
    if (kind == Kind.PUT) {
      item.compute(change.attribute(), (name, old) -> change.apply(old));
    } else if (kind != Kind.DELETE) {
      kind = Kind.UPDATE;
      Change earlier = change instanceof Change.Add ? assignmentOf(change.attribute()) : null;
      if (earlier != null) {
        changes.remove(earlier);
      }
      changes.add(
          earlier == null
              ? change
              : new Change.Assign(change.attribute(), change.apply(earlier.apply(null))));
    }
    return this;
  }

  /** Yields to an earlier change of the attribute. */
  RowWrite changeUnlessNamed(Change change) {
    return changes.stream().anyMatch(each -> each.attribute().equals(change.attribute()))
        ? this
        : change(change);
  }

  private @Nullable Change assignmentOf(String attribute) {
    return changes.stream()
        .filter(each -> each instanceof Change.Assign && each.attribute().equals(attribute))
        .findFirst()
        .orElse(null);
  }

  public RowWrite require(Expr condition) {
    if (!conditions.contains(condition)) {
      conditions.add(condition);
    }
    return this;
  }

  /** Requires the row to be absent if {@code stored} is null, and else not written since. */
  public RowWrite requireUnchanged(Schema schema, @Nullable Map<String, AttributeValue> stored) {
    AttributeValue rev = stored == null ? null : stored.get(Bookkeeping.REV);
    if (rev == null) {
      require(new Expr.Has(Path.of(schema.partitionKey()), stored != null));
    }
    resend = Resend.GUARDED;
    return stored == null ? this : require(Expr.is(Bookkeeping.REV, rev));
  }

  /** Notes what the row will hold after an update, as far as that is known, to check its size. */
  void willHold(Map<String, AttributeValue> row) {
    item = row;
  }

  void resend(Resend policy) {
    resend = policy;
  }

  /** Also rules out the repeats that only a rival's write in between would let through. */
  void neverRepeat() {
    if (kind == Kind.PUT || resend == Resend.LOOK) {
      resend = Resend.NEVER;
    }
  }

  /** Notes that the caller gets what the row held, which no other caller may get too. */
  void handOver() {
    handsOver = true;
  }

  boolean handsOver() {
    return handsOver && kind == Kind.DELETE;
  }

  /** That of the row's table. */
  Session session() {
    return session;
  }

  RowKey key() {
    return key;
  }

  /** Names the value that the row belongs to, for a message. */
  String owner() {
    return owner.get();
  }

  Kind kind() {
    return kind;
  }

  Map<String, AttributeValue> item() {
    return item;
  }

  List<Change> changes() {
    return changes;
  }

  Resend resend() {
    return resend;
  }

  @Nullable String renderCondition(Placeholders placeholders) {
    Expr all = Expr.allOf(conditions);
    return all == null ? null : all.render(placeholders);
  }
}
