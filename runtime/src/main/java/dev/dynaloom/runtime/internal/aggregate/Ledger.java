package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One transaction on receipts and groups. It reads them, changes them in memory, and writes them
 * back on condition that nobody else has.
 */
final class Ledger {
  static final String NAME = "aggregates";

  /** What to do about a receipt or a group that cannot be read. */
  enum Damage {
    /** Going on would give wrong figures without a word. */
    REFUSE,
    /** For a rebuild, which adds up every group afterwards. */
    START_AFRESH
  }

  private final Session session;
  private final Damage damage;
  private final Map<RowKey, Map<String, AttributeValue>> stored = new HashMap<>();
  private final Map<RowKey, Receipt> receipts = new LinkedHashMap<>();
  private final Map<RowKey, List<Consumer<GroupTotals>>> edits = new LinkedHashMap<>();
  private final Map<RowKey, String> aggregateOf = new HashMap<>();

  private Ledger(Session session, Damage damage) {
    this.session = session;
    this.damage = damage;
  }

  /**
   * Runs {@code work} on the items' receipts and commits it, and again from the start while it
   * loses races. Gives whether anything was written.
   */
  static Op<Boolean> transact(
      Session session,
      Damage damage,
      Collection<RowKey> items,
      Function<Ledger, Op<Op.Nothing>> work) {
    return Op.defer(
        () -> attempt(session, damage, items, work, new Attempts(session.requests(), NAME)));
  }

  private static Op<Boolean> attempt(
      Session session,
      Damage damage,
      Collection<RowKey> items,
      Function<Ledger, Op<Op.Nothing>> work,
      Attempts attempts) {
    Ledger ledger = new Ledger(session, damage);
    return ledger
        .load(items.stream().map(item -> Receipt.keyFor(session, item)).distinct().toList())
        .then(loaded -> work.apply(ledger))
        .then(planned -> ledger.load(ledger.edits.keySet()))
        .then(
            loaded ->
                ledger
                    .commit(attempts)
                    .recover(
                        failure -> {
                          // After a lost answer too: the receipts then tell whether it was applied.
                          if (!Swap.isLostRace(failure)
                              && !Failures.isTurnedAway(failure)
                              && !Failures.isAnswerLost(failure)) {
                            throw failure;
                          }
                          return attempts
                              .backOffOrGiveUp(failure)
                              .then(waited -> attempt(session, damage, items, work, attempts));
                        }));
  }

  Receipt receipt(RowKey item) {
    Receipt changed = receipts.get(item);
    if (changed != null) {
      return changed;
    }
    Receipt none = new Receipt(item, Contribution.NONE, null);
    Receipt receipt = read(Receipt.keyFor(session, item), Receipt::read, none);
    if (receipt == null) {
      receipts.put(item, none);
    }
    return Objects.requireNonNullElse(receipt, none);
  }

  static UnreadableItemException damaged(RowKey key) {
    return new UnreadableItemException(
        "The aggregates' row at " + key + " is damaged. Call changeConsumer().rebuildAggregates()");
  }

  /** Returns null for a damaged row that is to be replaced. */
  private <T> @Nullable T read(
      RowKey key, Function<Map<String, AttributeValue>, @Nullable T> reader, T absent) {
    Map<String, AttributeValue> row = stored.get(key);
    T read = row == null ? absent : reader.apply(row);
    if (read == null && damage == Damage.REFUSE) {
      throw damaged(key);
    }
    return read;
  }

  /**
   * Makes the figures hold {@code next} of the item.
   *
   * @param keepOld whether what they held has expired, and so stays in them
   */
  void count(RowKey item, Contribution next, Receipt.@Nullable Mark mark, boolean keepOld) {
    Contribution old = receipt(item).counted();
    Map<String, Share> shares = new HashMap<>(next.shares());
    old.shares()
        .forEach(
            (name, share) -> {
              if (!keepOld
                  && session.layout().aggregates().stream()
                      .map(AggregateLayout::share)
                      .noneMatch(name::equals)) {
                // Its group is left as it is, so the receipt must go on saying so.
                shares.put(name, share);
              }
            });
    Contribution counted =
        shares.isEmpty() ? Contribution.NONE : new Contribution(shares, next.expiry());
    if (counted.equals(old)) {
      return;
    }
    receipts.put(item, new Receipt(item, counted, mark));
    for (AggregateLayout aggregate : session.layout().aggregates()) {
      Share before = keepOld ? null : old.shares().get(aggregate.share());
      Share after = next.shares().get(aggregate.share());
      if (Objects.equals(before, after) && next.expiry() >= old.expiry()) {
        continue;
      }
      if (before != null) {
        edit(aggregate, before, figures -> figures.remove(before.numbers()));
      }
      if (after != null) {
        edit(
            aggregate, after, figures -> figures.add(aggregate, after.numbers(), next.expiresAt()));
      }
    }
  }

  /**
   * Takes a deleted item out of up to so many groups that this code does not keep, whose keys may
   * hold its data. The consumer cannot: its policy covers only its own groups.
   */
  void leaveOtherGroups(RowKey item, int most) {
    Receipt receipt = receipt(item);
    Map<String, Share> shares = new HashMap<>(receipt.counted().shares());
    for (String name : shares.keySet().stream().sorted().limit(most).toList()) {
      Share share = Objects.requireNonNull(shares.remove(name));
      edits
          .computeIfAbsent(share.group(), group -> new ArrayList<>())
          .add(figures -> figures.remove(share.numbers()));
      receipts.put(
          item, new Receipt(item, new Contribution(shares, Contribution.NEVER), receipt.mark()));
    }
  }

  int receiptsChanged() {
    return receipts.size();
  }

  private void edit(AggregateLayout aggregate, Share share, Consumer<GroupTotals> edit) {
    aggregateOf.put(share.group(), aggregate.name());
    edits.computeIfAbsent(share.group(), group -> new ArrayList<>()).add(edit);
  }

  private Op<Op.Nothing> load(Collection<RowKey> keys) {
    return RowReads.consistent(session, NAME, keys)
        .then(
            rows -> {
              stored.putAll(rows);
              return Op.NOTHING;
            });
  }

  private Op<Boolean> commit(Attempts attempts) {
    return receipts.isEmpty()
        ? Op.done(false)
        : Op.defer(() -> Swap.send(session, attempts, swaps())).map(sent -> true);
  }

  private List<Swap> swaps() {
    List<Swap> swaps = new ArrayList<>();
    for (Receipt receipt : receipts.values()) {
      RowKey key = Receipt.keyFor(session, receipt.item());
      swaps.add(new Swap(key, stored.get(key), receipt.row(session)));
    }
    edits.forEach(
        (key, changes) -> {
          GroupTotals figures =
              Objects.requireNonNullElseGet(
                  read(key, row -> GroupTotals.read(row, SdkForm.INSTANCE), new GroupTotals()),
                  GroupTotals::new);
          changes.forEach(change -> change.accept(figures));
          swaps.add(new Swap(key, stored.get(key), groupRow(key, figures)));
        });
    return swaps;
  }

  private @Nullable Map<String, AttributeValue> groupRow(RowKey key, GroupTotals figures) {
    String aggregate = aggregateOf.get(key);
    if (aggregate != null) {
      return Figures.row(session, aggregate, key, figures);
    }
    if (figures.count() <= 0) {
      return null;
    }
    Map<String, AttributeValue> row = new HashMap<>(Objects.requireNonNull(stored.get(key)));
    row.keySet().removeIf(GroupTotals::isFigure);
    row.putAll(figures.attributes(SdkForm.INSTANCE));
    return row;
  }
}
