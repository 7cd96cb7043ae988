package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Digests;
import dev.dynaloom.runtime.internal.request.TenantRows;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What the figures hold of one item.
 *
 * @param item the key of its main row
 * @param mark the last record that was applied; null if only a rebuild has counted the item
 */
record Receipt(RowKey item, Contribution counted, @Nullable Mark mark) {

  /** Well beyond the 24 hours in which a record can come again. */
  private static final Duration GRACE = Duration.ofDays(7);

  private static final int DIGEST_BYTES = 18;
  private static final String SHARES = "_shares";
  private static final String EXPIRY = "_expiry";
  private static final String STREAM = "_stream";
  private static final String SEQUENCE = "_sequence";
  private static final String KEEP_UNTIL = "_keepUntil";

  /** A place in a stream. A table's next stream numbers its records anew. */
  record Mark(String stream, BigInteger sequence) {
    boolean covers(Mark record) {
      return stream.equals(record.stream) && sequence.compareTo(record.sequence) >= 0;
    }
  }

  /** By a digest, since an item's two keys together may be too long for one. */
  static RowKey keyFor(Session session, RowKey item) {
    String text = item.partition().length() + ":" + String.join("", item.texts());
    byte[] digest =
        Arrays.copyOf(Digests.sha256().digest(text.getBytes(StandardCharsets.UTF_8)), DIGEST_BYTES);
    TenantRows tenants = session.schema().tenants();
    return tenants.keyOf(
        SystemRow.RECEIPT,
        Base64.getUrlEncoder().withoutPadding().encodeToString(digest),
        tenants.prefixOf(item));
  }

  static boolean isOne(Map<String, AttributeValue> row) {
    return row.containsKey(SHARES) && row.containsKey(Bookkeeping.OWNER);
  }

  /** Whether a receipt's row has served its time. */
  static boolean isSpent(Map<String, AttributeValue> row, Instant now) {
    return Contribution.expiryIn(row.get(KEEP_UNTIL)) <= now.getEpochSecond();
  }

  /** Returns null for a row that something has damaged. */
  static @Nullable Receipt read(Map<String, AttributeValue> row) {
    try {
      return required(row, SHARES).hasM() ? parse(row) : null;
    } catch (RuntimeException e) {
      return null;
    }
  }

  private static Receipt parse(Map<String, AttributeValue> row) {
    Map<String, Share> shares = new HashMap<>();
    required(row, SHARES).m().forEach((name, share) -> shares.put(name, Share.read(share)));
    Mark mark =
        row.containsKey(SEQUENCE)
            ? new Mark(
                Objects.requireNonNull(required(row, STREAM).s()),
                new BigInteger(required(row, SEQUENCE).s()))
            : null;
    return new Receipt(
        RowKey.of(required(row, Bookkeeping.OWNER).l().stream().map(AttributeValue::s).toList()),
        new Contribution(shares, Contribution.expiryIn(row.get(EXPIRY))),
        mark);
  }

  Map<String, AttributeValue> row(Session session) {
    Map<String, AttributeValue> row =
        session.schema().internalRow(SystemRow.RECEIPT.kind(), keyFor(session, item));
    row.put(Bookkeeping.OWNER, Schema.listOf(item));
    Map<String, AttributeValue> shares = new HashMap<>();
    counted.shares().forEach((name, share) -> shares.put(name, share.stored()));
    row.put(SHARES, AttributeValues.map(shares));
    if (mark != null) {
      row.put(STREAM, AttributeValues.string(mark.stream()));
      // As text, since a sequence number may have more digits than DynamoDB's numbers.
      row.put(SEQUENCE, AttributeValues.string(mark.sequence().toString()));
    }
    boolean expires = counted.expiry() != Contribution.NEVER;
    if (expires) {
      row.put(EXPIRY, AttributeValues.number(counted.expiry()));
    }
    if (expires || shares.isEmpty()) {
      long lastNeeded = Math.max(session.now().getEpochSecond(), expires ? counted.expiry() : 0);
      String ttl = session.layout().ttlAttribute();
      row.put(
          ttl == null ? KEEP_UNTIL : ttl, AttributeValues.number(lastNeeded + GRACE.toSeconds()));
    }
    return row;
  }

  private static AttributeValue required(Map<String, AttributeValue> row, String attribute) {
    return Objects.requireNonNull(row.get(attribute), () -> "A receipt lacks " + attribute);
  }
}
