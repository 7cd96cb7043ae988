package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.job.SavedPlaces;
import dev.dynaloom.runtime.internal.job.SharedScan;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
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

  private final Job job;
  private final boolean trustsTheConsumer;
  private final Session session;
  private final List<AggregateLayout> aggregates;
  private final Map<RowKey, Map<String, AttributeValue>> groups = new HashMap<>();
  private final Map<RowKey, Total> totals = new HashMap<>();

  /** For each group that has no row, one receipt which says that it should have. */
  private final Map<RowKey, Map<String, AttributeValue>> witnesses = new HashMap<>();

  private long itemsCorrected;
  private long groupsCorrected;
  private long groupsUnchecked;

  private record Total(String aggregate, GroupTotals figures) {}

  /** For a migration, beside a consumer that has missed nothing. It takes one page at a time. */
  public Rebuild(Job job, Predicate<String> types) {
    this(job, types, true);
  }

  private Rebuild(Job job, Predicate<String> types, boolean trustsTheConsumer) {
    this.trustsTheConsumer = trustsTheConsumer;
    this.job = job;
    this.session = job.session();
    this.aggregates =
        session.layout().aggregates().stream()
            .filter(aggregate -> types.test(aggregate.source()))
            .toList();
  }

  public static Op<RebuildResult> run(Session session, TableJobOptions options) {
    if (options.workers() > 1 && options.savedPlace().isEmpty()) {
      throw new IllegalArgumentException(
          "The workers of a rebuild need withSavedPlace(name), with a new name for each rebuild. Otherwise they could take the shares of an abandoned one as done");
    }
    Job job = new Job(session, NAME, options);
    Rebuild rebuild = new Rebuild(job, job::takes, false);
    return (rebuild.aggregates.isEmpty() ? Op.NOTHING : rebuild.runShare())
        .map(
            done ->
                new RebuildResult(
                    rebuild.itemsCorrected, rebuild.groupsCorrected, rebuild.groupsUnchecked));
  }

  /** The second half, once {@link #checkItems} has been shown the whole table by any workers. */
  public Op<Op.Nothing> checkGroups() {
    // Groups are read before receipts, so that a group that is unchanged later has the same ones.
    return job.everyPageInTurn(page -> collect(page.rows(), row -> true, this::noteGroup))
        .then(
            done -> job.everyPageInTurn(page -> collect(page.rows(), Receipt::isOne, this::addUp)))
        .then(done -> correctGroups())
        .discard();
  }

  private Op<Op.Nothing> runShare() {
    boolean isAlone = job.options().workers() == 1;
    SharedScan share = new SharedScan(job, SavedPlaces.ifNamed(job));
    job.begin("Count the items");
    return share
        .run(
            1,
            page -> {
              long before = itemsCorrected;
              return checkItems(page.rows())
                  .map(
                      done -> {
                        job.countChanged(itemsCorrected - before);
                        return true;
                      });
            })
        .then(done -> isAlone ? Op.done(false) : share.overall().map(SharedScan.Overall::isRunning))
        .then(
            othersRun -> {
              if (othersRun) {
                return Op.NOTHING;
              }
              job.begin("Add up the groups");
              return checkGroups().then(done -> share.clearAll());
            });
  }

  /**
   * The first half: brings the receipts of these rows, and those among them, in line with their
   * items.
   */
  public Op<?> checkItems(List<Map<String, AttributeValue>> rows) {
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
          sweeps.add(swap(List.of(new Swap(session.schema().keyOf(row), row, null))));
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

  private static Op<Op.Nothing> collect(
      List<Map<String, AttributeValue>> rows,
      Predicate<Map<String, AttributeValue>> wanted,
      Consumer<Map<String, AttributeValue>> sink) {
    rows.stream().filter(wanted).forEach(sink);
    return Op.NOTHING;
  }

  private void noteGroup(Map<String, AttributeValue> row) {
    RowKey key = session.schema().keyOf(row);
    for (AggregateLayout aggregate : aggregates) {
      if (TypeKeys.match(aggregate.key(), key.texts()) != null) {
        groups.put(key, row);
        totalOf(aggregate, key);
      }
    }
  }

  private void addUp(Map<String, AttributeValue> row) {
    Receipt receipt = Receipt.read(row);
    Contribution counted = receipt == null ? Contribution.NONE : receipt.counted();
    for (AggregateLayout aggregate : aggregates) {
      Share share = counted.shares().get(aggregate.share());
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
          if (stored == null || isWrong(stored, total.figures())) {
            corrections.add(swap(correction(key, total)));
          } else if (row != null
              && !hasItsIndexKeys(row, key, new Total(total.aggregate(), stored))) {
            corrections.add(swap(correction(key, new Total(total.aggregate(), stored))));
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

  /** An expiry that no item has any more would keep later rebuilds from correcting the group. */
  private boolean isWrong(GroupTotals stored, GroupTotals due) {
    return !stored.outlivesItems(session.now())
        && (!stored.sameAs(due) || (stored.expires() && !due.expires()));
  }

  /** Neither more nor fewer, since a pattern may have come or gone. */
  private boolean hasItsIndexKeys(Map<String, AttributeValue> row, RowKey key, Total total) {
    Map<String, AttributeValue> due =
        Objects.requireNonNull(Figures.row(session, total.aggregate(), key, total.figures()));
    return session.layout().indexes().stream()
        .flatMap(index -> index.keys().stream())
        .allMatch(
            attribute -> Objects.equals(row.get(attribute.name()), due.get(attribute.name())));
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

  /** Gives false if someone else has changed one of the rows. */
  private Op<Boolean> swap(List<Swap> swaps) {
    return Op.defer(() -> swap(swaps, new Attempts(session.requests(), NAME)));
  }

  private Op<Boolean> swap(List<Swap> swaps, Attempts attempts) {
    return Swap.send(session, attempts, swaps)
        .then(
            sent -> Op.done(true),
            failure -> {
              if (Swap.isLostRace(failure)) {
                return Op.done(false);
              }
              if (!Failures.isTurnedAway(failure)) {
                throw failure;
              }
              return attempts.backOffOrGiveUp(failure).then(waited -> swap(swaps, attempts));
            });
  }
}
