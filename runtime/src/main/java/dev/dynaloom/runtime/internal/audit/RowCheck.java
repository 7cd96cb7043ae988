package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Expiry;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The checks on one stored row, against the rows related to it. It sends no request. */
final class RowCheck {
  private static final String ANY_REV = "";
  private static final String BEHIND =
      "It was last written by code without the upgrade of its type";

  private final Session session;
  private final Binding binding;
  private final RowLayout.Role role;
  private final String kind;
  private final RowKey key;
  private final Map<String, AttributeValue> row;

  private RowCheck(Session session, StoredRows.Kind kind, Map<String, AttributeValue> row) {
    this.session = session;
    this.binding = session.schema().binding(kind.type().name());
    this.kind = kind.row().kind();
    this.key = session.schema().keyOf(row);
    this.row = row;
    this.role =
        kind.row().role() == RowLayout.Role.MAIN && isFarEnd()
            ? RowLayout.Role.MIRROR
            : kind.row().role();
  }

  /** Returns nothing for a row that is not ours to judge: unknown, or expired and soon gone. */
  static Optional<RowCheck> of(Session session, Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    if (kind == null) {
      return Optional.empty();
    }
    return Optional.of(new RowCheck(session, kind, row))
        .filter(
            check ->
                !session.isExpired(row) || check.isNeverRemoved() || check.isUpgradedInPlace());
  }

  Binding binding() {
    return binding;
  }

  String type() {
    return binding.type().name();
  }

  /** Whether Dynaloom has written the row, and not only another program. */
  boolean isStamped() {
    return Binding.stampOf(row) != null;
  }

  boolean isNewer() {
    return isNewer(binding.type(), row);
  }

  boolean isOlder() {
    Stamp stamp = Binding.stampOf(row);
    return stamp == null || stamp.revision() < binding.type().stamp().revision();
  }

  RowKey key() {
    return key;
  }

  Map<String, AttributeValue> row() {
    return row;
  }

  boolean isMain() {
    return role == RowLayout.Role.MAIN;
  }

  boolean isHistory() {
    return role == RowLayout.Role.HISTORY;
  }

  /** What the row holds that its type has given up, such as an expiry. */
  List<String> retired() {
    List<String> keptByVersions = binding.type().having(TypeLayout.Trait.SUPERSEDED);
    return binding.type().retired().stream()
        .filter(name -> row.containsKey(name) && !keptByVersions.contains(name))
        .toList();
  }

  /**
   * Whether it awaits an upgrade that no write of its value brings: it is a version, or it has
   * expired, and the stream will still show it when DynamoDB removes it.
   */
  boolean isUpgradedInPlace() {
    return (isHistory() || (isMain() && session.isExpired(row)))
        && binding.upgrades().isBehind(row);
  }

  /** The value's id, also where its other attributes cannot be read. */
  Map<String, AttributeValue> id() {
    Map<String, AttributeValue> id = binding.completeNarrow(row);
    id.keySet().retainAll(binding.type().id());
    return id;
  }

  /** The main row that a mirror, lookup row or guard belongs to. */
  RowKey owner() {
    if (role != RowLayout.Role.GUARD) {
      return binding.rowKeyOf(binding.oriented(binding.idOf(row)));
    }
    return session.schema().keysIn(row.get(Bookkeeping.OWNER)).stream()
        .findFirst()
        .orElseThrow(() -> new UnreadableItemException("The guard names no owner"));
  }

  /** The rows that {@link #findings} looks at. */
  Set<RowKey> related() {
    Set<RowKey> keys = new LinkedHashSet<>();
    try {
      if (isMain()) {
        owned(binding, row).forEach(owned -> keys.add(owned.key()));
        keys.addAll(TieChecks.nodesOf(session.schema(), binding, binding.completeNarrow(row)));
      } else if (!isHistory()) {
        keys.add(owner());
      }
    } catch (RuntimeException e) {
      // The findings will say so.
      return Set.of();
    }
    keys.remove(key);
    return keys;
  }

  List<Finding> findings(Map<RowKey, Map<String, AttributeValue>> related) {
    List<Finding> findings = new ArrayList<>();
    if (isNeverRemoved()) {
      findings.add(
          finding(
              Finding.Kind.NEVER_REMOVED,
              "DynamoDB ignores an expiry that is no number or is five years old, as its "
                  + session.layout().ttlAttribute()
                  + " is, and will never remove it. Delete the value, or put it with another expiry"));
    }
    try {
      if (session.isExpired(row)) {
        checkUpgradeInPlace(findings);
      } else if (isMain()) {
        checkOwnedRows(related, findings);
        checkNodes(related, findings);
        checkUnfinishedWork(findings);
        checkValue(findings);
        checkAggregates(findings);
      } else if (isHistory()) {
        checkRetired(findings);
        checkUpgradeInPlace(findings);
      } else if (!isOwnedBy(related.get(owner()))) {
        findings.add(
            finding(
                Finding.Kind.ORPHANED_ROW,
                "This "
                    + kind
                    + " row belongs to no value: the row at "
                    + owner()
                    + " is gone or does not own it"));
      }
    } catch (RuntimeException e) {
      // Nothing is sent here, so any failure comes from what the rows hold.
      findings.add(finding(Finding.Kind.UNREADABLE, String.valueOf(e.getMessage())));
    }
    return findings;
  }

  /** Throws if the value cannot be read. */
  Optional<OutdatedFields> outdatedFields() {
    Map<String, AttributeValue> stored = binding.complete(row);
    return OutdatedFields.of(
        session.layout(), binding, stored, writtenAgain(binding.mapping(), stored));
  }

  Finding finding(Finding.Kind problem, String message) {
    return new Finding(
        problem,
        binding.type().name(),
        key.partition(),
        Objects.requireNonNullElse(key.sort(), ""),
        message);
  }

  /** A value that cannot be written, such as a foreign one, has no other form. */
  private <T> Map<String, AttributeValue> writtenAgain(
      Mapping<T, ?, ?, ?> mapping, Map<String, AttributeValue> stored) {
    T value = binding.read(stored, mapping::read);
    Map<String, AttributeValue> written = new HashMap<>(stored);
    written.keySet().retainAll(binding.upgrades().oldAttributes());
    try {
      written.putAll(mapping.write(value));
      return written;
    } catch (RuntimeException noOtherForm) {
      return stored;
    }
  }

  private void checkUpgradeInPlace(List<Finding> findings) {
    if (isUpgradedInPlace() || !session.isExpired(row)) {
      // It throws for a row that does not convert, or that a finished upgrade never reached.
      binding.upgraded(row);
    }
    if (isUpgradedInPlace()) {
      findings.add(finding(Finding.Kind.STALE_KEYS, BEHIND));
    }
  }

  private void checkValue(List<Finding> findings) {
    outdatedFields()
        .ifPresent(
            fields ->
                findings.add(finding(Finding.Kind.OUTDATED_VALUE, fields.message(isOlder()))));
  }

  private void checkOwnedRows(
      Map<RowKey, Map<String, AttributeValue>> related, List<Finding> findings) {
    List<Row<AttributeValue>> owned = owned(binding, row);
    if (!owned.get(0).key().equals(key)) {
      throw new UnreadableItemException("Its id belongs at " + owned.get(0).key());
    }
    List<String> stale =
        differences(owned.get(0).item(), row, binding.rows().derivedAttributes()).stream()
            // Newer code may own more rows than this code knows of.
            .filter(name -> !(isNewer() && name.equals(Bookkeeping.OWN)))
            .toList();
    if (!stale.isEmpty()) {
      findings.add(
          finding(
              Finding.Kind.STALE_KEYS,
              "These do not follow from the value: " + String.join(", ", stale)));
    } else if (binding.type().ends().stream().anyMatch(Reference::isCounted)
        && !binding.isCounted(row)) {
      findings.add(finding(Finding.Kind.STALE_KEYS, "Its nodes do not count this edge yet"));
    } else if (binding.upgrades().isBehind(row)) {
      findings.add(finding(Finding.Kind.STALE_KEYS, BEHIND));
    }
    for (Row<AttributeValue> expected : owned.subList(1, owned.size())) {
      checkOwnedRow(expected, related.get(expected.key()), findings);
    }
    if (findings.stream().anyMatch(finding -> finding.kind() == Finding.Kind.DUPLICATE)) {
      // Its list of guards cannot be right either, which is nothing more to deal with.
      findings.removeIf(finding -> finding.kind() == Finding.Kind.STALE_KEYS);
    }
  }

  private void checkOwnedRow(
      Row<AttributeValue> expected,
      @Nullable Map<String, AttributeValue> actual,
      List<Finding> findings) {
    String what = "Its " + expected.layout().kind() + " row at " + expected.key();
    if (actual == null || session.isExpired(actual)) {
      findings.add(finding(Finding.Kind.MISSING_ROW, what + " is missing"));
    } else if (!Comparisons.same(
        expected.item().get(Bookkeeping.OWNER), actual.get(Bookkeeping.OWNER))) {
      findings.add(
          finding(
              Finding.Kind.DUPLICATE,
              what
                  + " is held by "
                  + session.schema().keysIn(actual.get(Bookkeeping.OWNER)).stream()
                      .findFirst()
                      .map(owner -> "the item at " + owner)
                      .orElse("nobody")));
    } else {
      Set<String> compared = new LinkedHashSet<>(binding.type().attributes());
      compared.addAll(binding.rows().derivedAttributes());
      List<String> unequal =
          differences(binding.complete(expected.item()), valueIn(actual), compared);
      if (!unequal.isEmpty()) {
        findings.add(
            finding(Finding.Kind.UNEQUAL_ROW, what + " differs in " + String.join(", ", unequal)));
      } else if (binding.upgrades().isBehind(actual) && !binding.upgrades().isBehind(row)) {
        findings.add(
            finding(Finding.Kind.UNEQUAL_ROW, what + " is from before the upgrade of its type"));
      }
    }
  }

  /** A copy that cannot be upgraded is only unequal, since the main row's value can replace it. */
  private Map<String, AttributeValue> valueIn(Map<String, AttributeValue> copy) {
    try {
      return binding.complete(copy);
    } catch (UnreadableItemException e) {
      return Map.of();
    }
  }

  private void checkNodes(
      Map<RowKey, Map<String, AttributeValue>> related, List<Finding> findings) {
    // A value can be its own parent.
    Map<RowKey, Map<String, AttributeValue>> nodes = new HashMap<>();
    Map<String, AttributeValue> value = binding.completeNarrow(row);
    TieChecks.nodesOf(session.schema(), binding, value)
        .forEach(node -> nodes.put(node, node.equals(key) ? row : related.get(node)));
    new TieChecks(
            session.schema(),
            binding,
            value,
            (kind, message) -> findings.add(finding(kind, message)))
        .check(row, nodes);
  }

  private void checkAggregates(List<Finding> findings) {
    for (AggregateLayout aggregate : session.layout().aggregatesOver(binding.type())) {
      try {
        GroupIndexKeys.groupOf(
            binding.rows().keys(), aggregate, SdkForm.INSTANCE.values(binding.completeNarrow(row)));
      } catch (KeyException e) {
        findings.add(
            finding(
                Finding.Kind.NOT_AGGREGATED,
                "It is not counted in " + aggregate.name() + ". " + e.getMessage()));
      }
    }
  }

  /** With hand-made keys such an expiry stands for "never", and the value is alive. */
  private boolean isNeverRemoved() {
    String attribute = session.layout().ttlAttribute();
    AttributeValue expiry = attribute == null ? null : row.get(attribute);
    return expiry != null
        && isMain()
        && expiry.type() != AttributeValue.Type.NUL
        && Expiry.isIgnored(expiry, SdkForm.INSTANCE, session.now())
        && !session.schema().storedRows().neverExpires(row, session.now());
  }

  /** A version never changes, but DynamoDB would still delete it by an old expiry. */
  private void checkRetired(List<Finding> findings) {
    if (!retired().isEmpty()) {
      findings.add(
          finding(
              Finding.Kind.STALE_KEYS,
              "Its type no longer has these: " + String.join(", ", retired())));
    }
  }

  private void checkUnfinishedWork(List<Finding> findings) {
    long stale =
        CountedNode.backlogsOf(binding).stream()
            .mapToLong(backlog -> AttributeValues.count(row, backlog))
            .sum();
    if (row.containsKey(Bookkeeping.DELETING)) {
      findings.add(finding(Finding.Kind.UNFINISHED_WORK, "It is being deleted with its edges"));
    } else if (stale > 0) {
      findings.add(
          finding(
              Finding.Kind.UNFINISHED_WORK,
              stale + " of its edges or children still have old copies of its fields"));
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
    if (owner == null || isNewer(owner.type(), main)) {
      return true;
    }
    List<RowKey> owned =
        owned(session.schema().binding(owner.type().name()), main).stream().map(Row::key).toList();
    // A main row whose id is damaged cannot say what it owns.
    return owned.contains(key) || !owned.get(0).equals(session.schema().keyOf(main));
  }

  private boolean isFarEnd() {
    try {
      return binding.rows().isReversed(binding.completeNarrow(row));
    } catch (RuntimeException e) {
      // As a main row it is reported as unreadable.
      return false;
    }
  }

  private static List<Row<AttributeValue>> owned(
      Binding binding, Map<String, AttributeValue> main) {
    return binding.rows().of(binding.complete(main), ANY_REV);
  }

  private static List<String> differences(
      Map<String, AttributeValue> expected, Map<String, AttributeValue> actual, Set<String> names) {
    return names.stream()
        .filter(name -> !Comparisons.same(expected.get(name), actual.get(name)))
        .toList();
  }

  private static boolean isNewer(TypeLayout type, Map<String, AttributeValue> row) {
    Stamp stamp = Binding.stampOf(row);
    return stamp != null && stamp.revision() > type.stamp().revision();
  }
}
