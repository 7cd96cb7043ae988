package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.StreamRecord;

/**
 * A stream record about the main row of an entity or a link.
 *
 * @param byTableClock {@code at} as the table's clock would have shown it, to judge expiry by
 * @param isExpiry whether it removes a row whose time had run out
 */
public record RowChange(
    Binding binding,
    RowKey key,
    @Nullable Map<String, AttributeValue> before,
    @Nullable Map<String, AttributeValue> after,
    String sequence,
    Instant at,
    Instant byTableClock,
    boolean isExpiry) {

  /** Returns null for a record about any other row. */
  public static @Nullable RowChange of(Session session, Record record) {
    StreamRecord images = record.dynamodb();
    Binding was = ownerOfMainRow(session, images.oldImage());
    Binding is = ownerOfMainRow(session, images.newImage());
    Binding binding = is != null ? is : was;
    if (binding == null) {
      return null;
    }
    Instant now = Instant.now();
    Instant at = Objects.requireNonNullElse(images.approximateCreationDateTime(), now);
    Instant byTableClock = session.now().minus(Duration.between(at, now));
    boolean byDynamoDb =
        record.userIdentity() != null && "Service".equals(record.userIdentity().type());
    return new RowChange(
        binding,
        session.schema().keyOf(is != null ? images.newImage() : images.oldImage()),
        binding.equals(was) ? images.oldImage() : null,
        is != null ? images.newImage() : null,
        images.sequenceNumber(),
        at,
        byTableClock,
        is == null
            && (byDynamoDb
                || session.schema().storedRows().isExpired(images.oldImage(), byTableClock)));
  }

  /** Returns null for a mirror, a guard, a row of our own or of an unknown type, and for none. */
  static @Nullable Binding ownerOfMainRow(Session session, Map<String, AttributeValue> row) {
    StoredRows.Kind kind = row.isEmpty() ? null : session.schema().storedRows().kindOf(row);
    if (kind == null || kind.row().role() != RowLayout.Role.MAIN) {
      return null;
    }
    Binding binding = session.schema().binding(kind.type().name());
    try {
      return binding.rows().isReversed(binding.completeNarrow(row)) ? null : binding;
    } catch (KeyException e) {
      // The ends of this symmetric link cannot be read, but only its main row has a _rev.
      return row.containsKey(Bookkeeping.REV) ? binding : null;
    }
  }
}
