package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Expiry;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A stored row of a known type, and what can be told from it alone. It sends no request. */
final class AuditedRow {
  private final Session session;
  private final Binding binding;
  private final RowLayout.Role role;
  private final String kind;
  private final RowKey key;
  private final Map<String, AttributeValue> row;

  private AuditedRow(Session session, StoredRows.Kind kind, Map<String, AttributeValue> row) {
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
  static Optional<AuditedRow> of(Session session, Map<String, AttributeValue> row) {
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    if (kind == null) {
      return Optional.empty();
    }
    return Optional.of(new AuditedRow(session, kind, row))
        .filter(own -> !own.isExpired() || own.isNeverRemoved() || own.isUpgradedInPlace());
  }

  Session session() {
    return session;
  }

  Binding binding() {
    return binding;
  }

  String type() {
    return binding.type().name();
  }

  String kind() {
    return kind;
  }

  /** Whether Dynaloom has written the row, and not only another program. */
  boolean isStamped() {
    return Binding.stampOf(row) != null;
  }

  boolean isNewer() {
    return isNewer(binding.type(), row);
  }

  /** Most drafts have no stamp, whatever code wrote them. */
  boolean isOlder() {
    Stamp stamp = Binding.stampOf(row);
    return stamp == null ? !isHistory() : stamp.revision() < binding.type().stamp().revision();
  }

  RowKey key() {
    return key;
  }

  Map<String, AttributeValue> attributes() {
    return row;
  }

  boolean isMain() {
    return role == RowLayout.Role.MAIN;
  }

  boolean isHistory() {
    return role == RowLayout.Role.HISTORY;
  }

  boolean isExpired() {
    return session.isExpired(row);
  }

  /** What the row holds that its type has given up, such as an expiry. */
  List<String> retired() {
    List<String> keptByVersions = binding.type().having(TypeLayout.Trait.SUPERSEDED);
    return Stream.concat(
            binding.type().retired().stream()
                .filter(name -> row.containsKey(name) && !keptByVersions.contains(name)),
            awaitsAnExpiryThatIsGone() ? Stream.of(Bookkeeping.BASE_EXPIRY) : Stream.empty())
        .toList();
  }

  /** One that has passed stays, since the version that the draft builds on did expire. */
  private boolean awaitsAnExpiryThatIsGone() {
    AttributeValue expiry = row.get(Bookkeeping.BASE_EXPIRY);
    return expiry != null
        && binding.type().ttl() == null
        && !Expiry.isPast(expiry, SdkForm.INSTANCE, session.now());
  }

  /**
   * Whether it awaits an upgrade that no write of its value brings: it is a version, or it has
   * expired, and the stream will still show it when DynamoDB removes it.
   */
  boolean isUpgradedInPlace() {
    return (isHistory() || (isMain() && isExpired())) && binding.upgrades().isBehind(row);
  }

  /** With hand-made keys such an expiry stands for "never", and the value is alive. */
  boolean isNeverRemoved() {
    String attribute = session.layout().ttlAttribute();
    AttributeValue expiry = attribute == null ? null : row.get(attribute);
    return expiry != null
        && isMain()
        && expiry.type() != AttributeValue.Type.NUL
        && Expiry.isIgnored(expiry, SdkForm.INSTANCE, session.now())
        && !session.schema().storedRows().neverExpires(row, session.now());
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

  /** Throws if the value cannot be read. */
  Optional<OutdatedFields> outdatedFields() {
    Map<String, AttributeValue> stored = binding.complete(row);
    return OutdatedFields.of(
        session.layout(), binding, stored, binding.readAndWrittenAgain(stored));
  }

  /** What a repair can store anew in a draft, whose commit would bring the old name back. */
  Optional<OutdatedFields> outdatedInDraft() {
    if (!isHistory() || HistoryRows.kindOf(row) != HistoryEntry.Kind.DRAFT) {
      return Optional.empty();
    }
    try {
      return outdatedFields().filter(fields -> fields.obstacle() == null);
    } catch (UnreadableItemException itsCommitIsRefused) {
      return Optional.empty();
    }
  }

  Finding finding(Finding.Kind problem, String message) {
    return Findings.at(binding, key, problem, message);
  }

  private boolean isFarEnd() {
    try {
      return binding.rows().isReversed(binding.completeNarrow(row));
    } catch (RuntimeException e) {
      // As a main row it is reported as unreadable.
      return false;
    }
  }

  static boolean isNewer(TypeLayout type, Map<String, AttributeValue> row) {
    Stamp stamp = Binding.stampOf(row);
    return stamp != null && stamp.revision() > type.stamp().revision();
  }
}
