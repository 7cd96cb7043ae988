package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The first half of a {@link Rebuild}: brings receipts in line with their items. */
public final class ReceiptCheck {
  private final Session session;
  private final List<AggregateLayout> aggregates;
  private final boolean trustsTheConsumer;
  private long receiptsCorrected;

  private ReceiptCheck(Session session, Predicate<String> types, boolean trustsTheConsumer) {
    this.session = session;
    this.aggregates = Rebuild.aggregatesOver(session, types);
    this.trustsTheConsumer = trustsTheConsumer;
  }

  /** For a migration, beside a consumer that has missed nothing. */
  public static ReceiptCheck trustingTheConsumer(Session session, Predicate<String> types) {
    return new ReceiptCheck(session, types, true);
  }

  static ReceiptCheck ofAll(Session session, Predicate<String> types) {
    return new ReceiptCheck(session, types, false);
  }

  long corrected() {
    return receiptsCorrected;
  }

  /** Takes the receipts of these rows, and those among them. One page at a time. */
  public Op<?> check(List<Map<String, AttributeValue>> rows) {
    Set<RowKey> items = new LinkedHashSet<>();
    List<Op<Boolean>> sweeps = new ArrayList<>();
    for (Map<String, AttributeValue> row : rows) {
      Binding counted = countedTypeOf(row);
      if (counted != null
          && aggregates.stream().anyMatch(each -> each.source().equals(counted.type().name()))) {
        items.add(session.schema().keyOf(row));
      } else if (Receipt.isOne(row)) {
        Receipt receipt = Receipt.read(row);
        // Whose a damaged receipt was is not known, so only a rebuild of all groups may remove it.
        if (receipt == null ? takesAll() : Receipt.isSpent(row, session.now())) {
          sweeps.add(
              Swap.unlessChanged(
                  session,
                  Rebuild.NAME,
                  List.of(new Swap(session.schema().keyOf(row), row, null))));
        } else if (receipt != null && concerns(receipt)) {
          items.add(receipt.item());
        }
      }
    }
    // One at a time, since they would mostly conflict over the same groups.
    return Op.each(
            RowReads.chunks(List.copyOf(items), Entry.perTransaction(session.layout())),
            1,
            this::recount)
        .then(done -> Op.all(sweeps, session.options().parallelism()));
  }

  private boolean takesAll() {
    return aggregates.size() == session.layout().aggregates().size();
  }

  private boolean concerns(Receipt receipt) {
    return takesAll()
        || aggregates.stream()
            .anyMatch(each -> receipt.counted().shares().containsKey(each.share()));
  }

  /** Reads the items after their receipts, so that no receipt is set back to an older value. */
  private Op<Op.Nothing> recount(List<RowKey> items) {
    AtomicInteger corrected = new AtomicInteger();
    return Ledger.transact(
            session,
            Ledger.Damage.START_AFRESH,
            items,
            ledger ->
                RowReads.consistent(session, Rebuild.NAME, items)
                    .then(
                        rows -> {
                          items.forEach(item -> recount(ledger, item, rows.get(item)));
                          corrected.set(ledger.receiptsChanged());
                          return Op.NOTHING;
                        }))
        .then(
            written -> {
              receiptsCorrected += corrected.get();
              return Op.NOTHING;
            });
  }

  private void recount(Ledger ledger, RowKey item, @Nullable Map<String, AttributeValue> row) {
    Receipt receipt = ledger.receipt(item);
    if (row == null ? receipt.counted().isExpiredAt(session.now()) : session.isExpired(row)) {
      return;
    }
    Binding binding = row == null ? null : countedTypeOf(row);
    Contribution now =
        binding == null
            ? Contribution.uncounted(session, row)
            : Contribution.of(session, binding, row, Entry::logUncounted);
    if (trustsTheConsumer && binding != null && mayBeASuccessor(binding, now, receipt.counted())) {
      return;
    }
    ledger.count(item, now, receipt.mark(), false);
    if (row == null) {
      int perItem = Batching.MAX_ACTIONS / Entry.perTransaction(session.layout());
      int ownGroups =
          receipt.counted().shares().size() - ledger.receipt(item).counted().shares().size();
      ledger.leaveOtherGroups(item, perItem - 1 - ownGroups);
    }
  }

  /**
   * Only the stream can tell a new item at an expired one's key from one that lives on. But it
   * brings no record for an aggregate that came or changed later.
   */
  private boolean mayBeASuccessor(Binding binding, Contribution now, Contribution counted) {
    return binding.type().ttl() != null
        && session.layout().aggregatesOver(binding.type()).stream()
            .noneMatch(AggregateLayout::needsRebuilding)
        && counted.isExpiredAt(session.now())
        && (now.expiresAt() != null || !now.shares().equals(counted.shares()));
  }

  private @Nullable Binding countedTypeOf(Map<String, AttributeValue> row) {
    Binding binding = RowChange.ownerOfMainRow(session, row);
    return binding != null && Entry.isCounted(session, binding) ? binding : null;
  }
}
