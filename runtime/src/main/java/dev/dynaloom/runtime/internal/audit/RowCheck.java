package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The checks on one stored row, against the rows related to it. It sends no request. */
final class RowCheck {
  private final AuditedRow row;
  private final Session session;
  private final Binding binding;
  private final Map<String, AttributeValue> stored;
  private final Map<RowKey, Map<String, AttributeValue>> related;
  private final List<Finding> findings = new ArrayList<>();

  private RowCheck(AuditedRow row, Map<RowKey, Map<String, AttributeValue>> related) {
    this.row = row;
    this.session = row.session();
    this.binding = row.binding();
    this.stored = row.attributes();
    this.related = related;
  }

  /** The other rows that {@link #findings} looks at. */
  static Set<RowKey> related(AuditedRow row) {
    Set<RowKey> keys = new LinkedHashSet<>();
    Binding binding = row.binding();
    try {
      if (row.isMain()) {
        OwnedRowChecks.owned(binding, row.attributes()).forEach(owned -> keys.add(owned.key()));
        keys.addAll(
            TieChecks.nodesOf(
                row.session().schema(), binding, binding.completeNarrow(row.attributes())));
      } else if (!row.isHistory()) {
        keys.add(row.owner());
      }
    } catch (RuntimeException e) {
      // The findings will say so.
      return Set.of();
    }
    keys.remove(row.key());
    return keys;
  }

  static List<Finding> findings(AuditedRow row, Map<RowKey, Map<String, AttributeValue>> related) {
    RowCheck check = new RowCheck(row, related);
    check.checkExpiry();
    try {
      check.checkByRole();
    } catch (RuntimeException e) {
      // Nothing is sent here, so any failure comes from what the rows hold.
      check.report(Finding.Kind.UNREADABLE, String.valueOf(e.getMessage()));
    }
    return check.findings;
  }

  private void checkExpiry() {
    if (row.isNeverRemoved()) {
      report(
          Finding.Kind.NEVER_REMOVED,
          "DynamoDB ignores an expiry that is no number or is five years old, as its "
              + session.layout().ttlAttribute()
              + " is, and will never remove it. Delete the value, or put it with another expiry");
    }
  }

  private void checkByRole() {
    if (row.isExpired()) {
      checkUpgradeInPlace();
    } else if (row.isMain()) {
      new OwnedRowChecks(row, this::report).check(related);
      checkNodes();
      checkUnfinishedWork();
      checkValue(row.outdatedFields());
      checkAggregates();
    } else if (row.isHistory()) {
      checkRetired();
      checkUpgradeInPlace();
      checkValue(row.outdatedInDraft());
    } else {
      checkOwner();
    }
  }

  private void checkUpgradeInPlace() {
    if (row.isUpgradedInPlace() || !row.isExpired()) {
      // It throws for a row that does not convert, or that a finished upgrade never reached.
      binding.upgraded(stored);
    }
    if (row.isUpgradedInPlace()) {
      report(Finding.Kind.STALE_KEYS, OwnedRowChecks.BEHIND);
    }
  }

  private void checkValue(Optional<OutdatedFields> outdated) {
    outdated.ifPresent(
        fields -> report(Finding.Kind.OUTDATED_VALUE, fields.message(row.isOlder())));
  }

  private void checkNodes() {
    // A value can be its own parent.
    Map<RowKey, Map<String, AttributeValue>> nodes = new HashMap<>();
    Map<String, AttributeValue> value = binding.completeNarrow(stored);
    TieChecks.nodesOf(session.schema(), binding, value)
        .forEach(node -> nodes.put(node, node.equals(row.key()) ? stored : related.get(node)));
    new TieChecks(session.schema(), binding, value, this::report).check(stored, nodes);
  }

  private void checkAggregates() {
    for (AggregateLayout aggregate : session.layout().aggregatesOver(binding.type())) {
      try {
        GroupIndexKeys.groupOf(
            binding.rows().keys(),
            aggregate,
            SdkForm.INSTANCE.values(binding.completeNarrow(stored)));
      } catch (KeyException e) {
        report(
            Finding.Kind.NOT_AGGREGATED,
            "It is not counted in " + aggregate.name() + ". " + e.getMessage());
      }
    }
  }

  /** A version never changes, but DynamoDB would still delete it by an old expiry. */
  private void checkRetired() {
    if (!row.retired().isEmpty()) {
      report(
          Finding.Kind.STALE_KEYS,
          "Its type no longer has these: " + String.join(", ", row.retired()));
    }
  }

  private void checkUnfinishedWork() {
    long stale =
        CountedNode.backlogsOf(binding).stream()
            .mapToLong(backlog -> AttributeValues.count(stored, backlog))
            .sum();
    if (stored.containsKey(Bookkeeping.DELETING)) {
      report(Finding.Kind.UNFINISHED_WORK, "It is being deleted with its edges");
    } else if (stale > 0) {
      report(
          Finding.Kind.UNFINISHED_WORK,
          stale + " of its edges or children still have old copies of its fields");
    }
  }

  private void checkOwner() {
    RowKey owner = row.owner();
    if (!isOwnedBy(related.get(owner))) {
      report(
          Finding.Kind.ORPHANED_ROW,
          "This "
              + row.kind()
              + " row belongs to no value: the row at "
              + owner
              + " is gone or does not own it");
    }
  }

  /**
   * A guard's owner may be of another type in the same namespace. A row outlives its owner's expiry
   * if code from before the {@code @Ttl} wrote it.
   */
  private boolean isOwnedBy(@Nullable Map<String, AttributeValue> main) {
    if (main == null || session.isExpired(main)) {
      return false;
    }
    StoredRows.Kind owner = session.schema().storedRows().kindOf(main);
    if (owner == null || AuditedRow.isNewer(owner.type(), main)) {
      return true;
    }
    List<RowKey> owned =
        OwnedRowChecks.owned(session.schema().binding(owner.type().name()), main).stream()
            .map(Row::key)
            .toList();
    // A main row whose id is damaged cannot say what it owns.
    return owned.contains(row.key()) || !owned.get(0).equals(session.schema().keyOf(main));
  }

  private void report(Finding.Kind kind, String message) {
    findings.add(row.finding(kind, message));
  }
}
