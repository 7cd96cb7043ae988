package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The second half of a {@link Rebuild}, once a {@link ReceiptCheck} has been shown the whole table
 * by any workers: brings each group in line with the total of its receipts.
 */
public final class GroupCheck {
  private final Job job;
  private final Session session;
  private final List<AggregateLayout> aggregates;
  private final Map<RowKey, Map<String, AttributeValue>> groups = new HashMap<>();
  private final Map<RowKey, Total> totals = new HashMap<>();

  /** For each group that has no row, one receipt which says that it should have. */
  private final Map<RowKey, Map<String, AttributeValue>> witnesses = new HashMap<>();

  private long corrected;
  private long unchecked;

  private record Total(String aggregate, GroupTotals figures) {}

  public GroupCheck(Job job, Predicate<String> types) {
    this.job = job;
    this.session = job.session();
    this.aggregates = Rebuild.aggregatesOver(session, types);
  }

  public Op<Op.Nothing> run() {
    // Groups are read before receipts, so that a group that is unchanged later has the same ones.
    return job.everyPageInTurn(page -> collect(page.rows(), row -> true, this::noteGroup))
        .then(
            done -> job.everyPageInTurn(page -> collect(page.rows(), Receipt::isOne, this::addUp)))
        .then(done -> correctGroups())
        .discard();
  }

  long corrected() {
    return corrected;
  }

  /** The groups that seemed wrong, but changed before they could be corrected. */
  long unchecked() {
    return unchecked;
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
            corrections.add(correct(key, total));
          } else if (row != null
              && !hasItsIndexKeys(row, key, new Total(total.aggregate(), stored))) {
            corrections.add(correct(key, new Total(total.aggregate(), stored)));
          }
        });
    // One at a time, since an item's groups may have the same witness.
    return Op.all(corrections, 1)
        .then(
            outcomes -> {
              corrected = outcomes.stream().filter(written -> written).count();
              unchecked = outcomes.size() - corrected;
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

  private Op<Boolean> correct(RowKey key, Total total) {
    Swap group =
        new Swap(
            key, groups.get(key), Figures.row(session, total.aggregate(), key, total.figures()));
    // An absent row has no _rev to show that it came and went, so a receipt's stands in for it.
    Map<String, AttributeValue> witness = witnesses.get(key);
    return Swap.unlessChanged(
        session,
        Rebuild.NAME,
        witness == null
            ? List.of(group)
            : List.of(group, new Swap(session.schema().keyOf(witness), witness, witness)));
  }
}
