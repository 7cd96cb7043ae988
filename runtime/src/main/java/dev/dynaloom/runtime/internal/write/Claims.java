package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The guards that one commit takes, and the guards and lookup rows that it gives up. They are
 * settled together, since one value may take what another gives up.
 */
final class Claims {
  private record Claim(Row<AttributeValue> guard, ValueWrite by, boolean inherited) {}

  private final Session session;
  private final KnownRows known;
  private final Map<RowKey, Claim> claims = new LinkedHashMap<>();
  private final Map<RowKey, List<ValueWrite>> releases = new LinkedHashMap<>();

  Claims(Session session, KnownRows known) {
    this.session = session;
    this.known = known;
  }

  /**
   * @param inherited whether the stored value has this unique value already. Such a claim gives way
   *     to another holder: the duplicate is older than the write, and a migration lists it.
   */
  void claim(Row<AttributeValue> guard, ValueWrite by, boolean inherited) {
    Claim claim = new Claim(guard, by, inherited);
    Claim rival = claims.putIfAbsent(guard.key(), claim);
    if (rival != null && !(inherited && rival.inherited())) {
      throw violation(claim, rival.by().describe() + " in the same transaction");
    }
  }

  void release(RowKey key, ValueWrite by) {
    releases.computeIfAbsent(key, absent -> new ArrayList<>()).add(by);
  }

  void settle(WriteSet writes) {
    claims.forEach(
        (key, claim) -> {
          List<ValueWrite> owners = new ArrayList<>(releases.getOrDefault(key, List.of()));
          owners.add(claim.by());
          Map<String, AttributeValue> held = known.get(key);
          Expr free = heldByNoneBut(owners);
          String ttl = session.layout().ttlAttribute();
          if (ttl != null) {
            free =
                free.or(
                    held != null && session.isExpired(held)
                        ? Expr.is(ttl, held.get(ttl))
                        : session.surelyExpired());
          }
          if (held == null || free.test(held)) {
            writes.row(key, claim.by()::describe).put(claim.guard().item()).require(free);
          } else if (!claim.inherited()) {
            RowKey holder = session.schema().keysIn(held.get(Bookkeeping.OWNER)).get(0);
            throw violation(
                claim,
                session.guard().allows(holder)
                    ? "the item at " + holder
                    : "an item of another tenant");
          }
        });
    releases.forEach(
        (key, owners) -> {
          Expr ours = heldByNoneBut(owners);
          Map<String, AttributeValue> held = known.get(key);
          // Once a guard has expired, another value may have taken it over.
          if (!claims.containsKey(key) && (held == null || ours.test(held))) {
            writes.row(key, owners.get(0)::describe).delete().require(ours);
          }
        });
  }

  private static Expr heldByNoneBut(List<ValueWrite> owners) {
    Expr condition = Expr.lacks(Bookkeeping.OWNER);
    for (ValueWrite owner : owners) {
      condition = condition.or(Expr.is(Bookkeeping.OWNER, Schema.listOf(owner.key())));
    }
    return condition;
  }

  private static UniqueViolationException violation(Claim claim, String holder) {
    // A guard's key has the fields of "within" first, and the unique field last.
    List<String> inputs =
        claim.guard().layout().key().unconditional().inputs().stream()
            .map(claim.by().binding().mapping()::fieldName)
            .toList();
    String field = inputs.get(inputs.size() - 1);
    String scope =
        inputs.size() == 1
            ? ""
            : " within " + String.join(", ", inputs.subList(0, inputs.size() - 1));
    return new UniqueViolationException(
        claim.by().itemKey(),
        field,
        "The "
            + field
            + " of "
            + claim.by().describe()
            + " must be unique"
            + scope
            + ", but "
            + holder
            + " has the same");
  }
}
