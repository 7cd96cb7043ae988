package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Brings aggregates in line with the table: first each receipt with its item, then each group with
 * the total of its receipts. A record that arrives later moves a receipt to its own new value, so
 * the figures are right again once the consumer has caught up.
 */
public final class Rebuild {
  private static final String NAME = "rebuildAggregates";

  private final Session session;
  private final Map<RowKey, Map<String, AttributeValue>> groups = new HashMap<>();
  private final Map<RowKey, Total> totals = new HashMap<>();

  /** For each group that has no row, one receipt which says that it should have. */
  private final Map<RowKey, Map<String, AttributeValue>> witnesses = new HashMap<>();

  private long itemsCorrected;
  private long groupsCorrected;
  private long groupsUnchecked;

  private record Total(String aggregate, GroupTotals figures) {}

  private Rebuild(Session session) {
    this.session = session;
  }

  public static Op<RebuildResult> run(Session session) {
    if (session.layout().aggregates().isEmpty()) {
      return Op.done(new RebuildResult(0, 0, 0));
    }
    return Op.defer(() -> new Rebuild(session).run());
  }

  private Op<RebuildResult> run() {
    // Groups are read before receipts, so that a group that is unchanged later has the same ones.
    return scan(this::checkItems)
        .then(done -> scan(rows -> collect(rows, row -> true, this::noteGroup)))
        .then(done -> scan(rows -> collect(rows, Receipt::isOne, this::addUp)))
        .then(done -> correctGroups())
        .map(done -> new RebuildResult(itemsCorrected, groupsCorrected, groupsUnchecked));
  }

  private Op<Op.Nothing> scan(Function<List<Map<String, AttributeValue>>, Op<?>> visit) {
    TableScan.Segment whole = new TableScan.Segment(0, 1);
    return new TableScan(session, NAME)
        .from(whole, null, Integer.MAX_VALUE, page -> visit.apply(page.rows()).discard());
  }

  private Op<?> checkItems(List<Map<String, AttributeValue>> rows) {
    Set<RowKey> items = new LinkedHashSet<>();
    List<Op<Boolean>> sweeps = new ArrayList<>();
    for (Map<String, AttributeValue> row : rows) {
      if (countedTypeOf(row) != null) {
        items.add(session.schema().keyOf(row));
      } else if (Receipt.isOne(row)) {
        Receipt receipt = Receipt.read(row);
        if (receipt == null || Receipt.isSpent(row, session.now())) {
          sweeps.add(swap(List.of(new Swap(session.schema().keyOf(row), row, null))));
        } else {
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

  /** Reads the items after their receipts, so that no receipt is set back to an older value. */
  private Op<Op.Nothing> recount(List<RowKey> items) {
    AtomicInteger corrected = new AtomicInteger();
    return Ledger.transact(
            session,
            Ledger.Damage.START_AFRESH,
            items,
            ledger ->
                RowReads.consistent(session, NAME, items)
                    .then(
                        rows -> {
                          items.forEach(item -> recount(ledger, item, rows.get(item)));
                          corrected.set(ledger.receiptsChanged());
                          return Op.NOTHING;
                        }))
        .then(
            written -> {
              itemsCorrected += corrected.get();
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
            ? Contribution.NONE
            : Contribution.of(session, binding, row, Entry::logUncounted);
    ledger.count(item, now, receipt.mark(), false);
  }

  private @Nullable Binding countedTypeOf(Map<String, AttributeValue> row) {
    Binding binding = RowChange.ownerOfMainRow(session, row);
    return binding != null && Entry.isCounted(session, binding) ? binding : null;
  }

  private static Op<?> collect(
      List<Map<String, AttributeValue>> rows,
      Predicate<Map<String, AttributeValue>> wanted,
      Consumer<Map<String, AttributeValue>> sink) {
    rows.stream().filter(wanted).forEach(sink);
    return Op.NOTHING;
  }

  private void noteGroup(Map<String, AttributeValue> row) {
    RowKey key = session.schema().keyOf(row);
    for (AggregateLayout aggregate : session.layout().aggregates()) {
      if (TypeKeys.match(aggregate.key(), key.texts()) != null) {
        groups.put(key, row);
        totalOf(aggregate, key);
      }
    }
  }

  private void addUp(Map<String, AttributeValue> row) {
    Receipt receipt = Receipt.read(row);
    Contribution counted = receipt == null ? Contribution.NONE : receipt.counted();
    for (AggregateLayout aggregate : session.layout().aggregates()) {
      Share share = counted.shares().get(aggregate.name());
      if (share != null) {
        totalOf(aggregate, share.group()).add(aggregate, share.numbers(), counted.expiresAt());
        if (!groups.containsKey(share.group())) {
          witnesses.putIfAbsent(share.group(), row);
        }
      }
    }
  }

  private GroupTotals totalOf(AggregateLayout aggregate, RowKey group) {
    return totals
        .computeIfAbsent(group, key -> new Total(aggregate.name(), new GroupTotals()))
        .figures();
  }

  private Op<?> correctGroups() {
    List<Op<Boolean>> corrections = new ArrayList<>();
    totals.forEach(
        (key, total) -> {
          Map<String, AttributeValue> row = groups.get(key);
          GroupTotals stored =
              row == null ? new GroupTotals() : GroupTotals.read(row, SdkForm.INSTANCE);
          if (stored == null
              || (!stored.outlivesItems(session.now()) && !stored.sameAs(total.figures()))) {
            corrections.add(swap(correction(key, total)));
          }
        });
    // One at a time, since an item's groups may have the same witness.
    return Op.all(corrections, 1)
        .then(
            outcomes -> {
              groupsCorrected = outcomes.stream().filter(written -> written).count();
              groupsUnchecked = outcomes.size() - groupsCorrected;
              return Op.NOTHING;
            });
  }

  private List<Swap> correction(RowKey key, Total total) {
    Swap group =
        new Swap(
            key, groups.get(key), Figures.row(session, total.aggregate(), key, total.figures()));
    // An absent row has no _rev to show that it came and went, so a receipt's stands in for it.
    Map<String, AttributeValue> witness = witnesses.get(key);
    return witness == null
        ? List.of(group)
        : List.of(group, new Swap(session.schema().keyOf(witness), witness, witness));
  }

  /** Gives false if someone else was writing one of the rows. */
  private Op<Boolean> swap(List<Swap> swaps) {
    return Op.defer(() -> Swap.send(session, new Attempts(session.requests(), NAME), swaps))
        .then(
            sent -> Op.done(true),
            failure -> {
              if (!Swap.isLostRace(failure) && !Failures.isTurnedAway(failure)) {
                throw failure;
              }
              return Op.done(false);
            });
  }
}
