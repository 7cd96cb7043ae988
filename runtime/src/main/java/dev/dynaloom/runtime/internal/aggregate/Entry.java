package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one stream record asks of the aggregates. */
public final class Entry {

  private final RowKey item;
  private final Contribution before;
  private final Contribution after;
  private final Receipt.Mark mark;
  private final Instant at;

  private Entry(
      RowKey item, Contribution before, Contribution after, Receipt.Mark mark, Instant at) {
    this.item = item;
    this.before = before;
    this.after = after;
    this.mark = mark;
    this.at = at;
  }

  /**
   * Returns null for a change that leaves the figures alone, as expiry does.
   *
   * @param uncounted is told of each aggregate that must leave the new value out
   */
  public static @Nullable Entry of(
      Session session, RowChange change, String streamArn, Consumer<KeyException> uncounted) {
    if (change.isExpiry() || !isCounted(session, change.binding())) {
      return null;
    }
    Contribution after = Contribution.of(session, change.binding(), change.after(), uncounted);
    List<KeyException> leftOut = new ArrayList<>();
    Contribution before = Contribution.of(session, change.binding(), change.before(), leftOut::add);
    // An older consumer may have skipped a value that was left out, and left the receipt behind.
    if (change.after() != null && leftOut.isEmpty() && after.countsAs(before)) {
      return null;
    }
    String label = streamArn.substring(streamArn.lastIndexOf('/') + 1);
    return new Entry(
        change.key(),
        before,
        after,
        new Receipt.Mark(label, new BigInteger(change.sequence())),
        change.byTableClock());
  }

  /** The most entries that surely fit one transaction: a receipt, and two groups per aggregate. */
  public static int perTransaction(Layout layout) {
    long most =
        layout.aggregates().stream()
            .collect(Collectors.groupingBy(AggregateLayout::source, Collectors.counting()))
            .values()
            .stream()
            .reduce(0L, Math::max);
    return (int) Math.max(1, Batching.MAX_ACTIONS / (1 + 2 * most));
  }

  /** Applies, in one transaction, those of the entries that have not been applied before. */
  public static Op<Boolean> post(Session session, List<Entry> entries) {
    if (entries.isEmpty()) {
      return Op.done(false);
    }
    return Ledger.transact(
        session,
        Ledger.Damage.REFUSE,
        entries.stream().map(entry -> entry.item).toList(),
        ledger -> {
          entries.forEach(entry -> entry.applyTo(ledger));
          return Op.NOTHING;
        });
  }

  public static void logUncounted(KeyException why) {
    System.getLogger("dev.dynaloom").log(System.Logger.Level.WARNING, why.getMessage());
  }

  static boolean isCounted(Session session, Binding binding) {
    return !session.layout().aggregatesOver(binding.type()).isEmpty();
  }

  private void applyTo(Ledger ledger) {
    Receipt receipt = ledger.receipt(item);
    if (receipt.mark() == null || !receipt.mark().covers(mark)) {
      ledger.count(item, after, mark, hasExpired(receipt.counted()));
    }
  }

  /**
   * Whether what the receipt counts has expired and been replaced. If it counts the record's old
   * value, the record knows best: a type can lose its expiry, and older code may not know of one.
   */
  private boolean hasExpired(Contribution counted) {
    boolean isOfOldValue =
        !Collections.disjoint(counted.shares().keySet(), before.shares().keySet());
    boolean livesOn = !before.isExpiredAt(at) || before.expiry() == after.expiry();
    return counted.isExpiredAt(at) && !(isOfOldValue && livesOn);
  }
}
