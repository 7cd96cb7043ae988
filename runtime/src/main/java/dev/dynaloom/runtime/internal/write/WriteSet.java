package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.request.Randomness;
import dev.dynaloom.runtime.internal.schema.Session;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The rows of one table that one request writes or checks. Actions on one row merge into one. */
public final class WriteSet {
  private static final int MAX_TRANSACTION_BYTES = 4 * 1024 * 1024;
  private static final int CAUSES_IN_MESSAGE = 3;
  private static final String BASE_64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

  private final Map<RowKey, RowWrite> rows = new LinkedHashMap<>();
  private final Session session;
  private final String rev = newRev();
  private @Nullable RuntimeException refusal;

  WriteSet(Session session) {
    this.session = session;
  }

  /** The action on a row, which is a check until it is told otherwise. */
  public RowWrite row(RowKey key, Supplier<String> owner) {
    return rows.computeIfAbsent(key, absent -> new RowWrite(session, key, owner));
  }

  /** Marks the rows that this request writes as its own. */
  public String rev() {
    return rev;
  }

  List<RowWrite> all() {
    return List.copyOf(rows.values());
  }

  /** Each value takes an action at least, so too many are refused before any is read. */
  static void checkValues(int values) {
    if (values > Batching.MAX_ACTIONS) {
      throw new TooLargeException(
          "The transaction needs at least "
              + values
              + " actions, one for each value, and DynamoDB allows "
              + Batching.MAX_ACTIONS);
    }
  }

  void checkEachRow() {
    if (refusal != null) {
      throw refusal;
    }
    IndexedFields.check(session.layout(), this);
    for (RowWrite row : rows.values()) {
      if (SdkForm.sizeAtMost(row.item()) > ItemSize.MAX_ITEM && size(row) > ItemSize.MAX_ITEM) {
        throw tooLarge(row, size(row));
      }
    }
  }

  /** Takes the rows of all the tables in a request. The remedy ends the message. */
  static void checkTotals(List<RowWrite> rows, String remedy) {
    long total = rows.size() > 1 ? rows.stream().mapToLong(WriteSet::payload).sum() : 0;
    if (rows.size() > Batching.MAX_ACTIONS) {
      throw new TooLargeException(
          "The transaction needs "
              + rows.size()
              + " actions, and DynamoDB allows "
              + Batching.MAX_ACTIONS
              + ". Mirrors, guards and the nodes of links count too. By type: "
              + largestShares(rows, row -> 1)
              + remedy);
    }
    if (total > MAX_TRANSACTION_BYTES) {
      throw new TooLargeException(
          "The transaction holds "
              + total
              + " bytes, and DynamoDB allows "
              + MAX_TRANSACTION_BYTES
              + " (4 MB). By type: "
              + largestShares(rows, WriteSet::payload)
              + remedy);
    }
  }

  private static String largestShares(List<RowWrite> rows, Function<RowWrite, Integer> measure) {
    Map<String, Integer> byType = new TreeMap<>();
    rows.forEach(
        row -> byType.merge(row.owner().split("\\(", 2)[0], measure.apply(row), Integer::sum));
    return byType.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(CAUSES_IN_MESSAGE)
        .map(share -> share.getValue() + " for " + share.getKey())
        .collect(Collectors.joining(", "));
  }

  private static int size(RowWrite row) {
    return ItemSize.of(row.item(), SdkForm.INSTANCE);
  }

  /** What the request carries for a row. The rest of a stored row does not count towards 4 MB. */
  private static int payload(RowWrite row) {
    int bytes = row.kind() == RowWrite.Kind.PUT ? size(row) : 0;
    if (row.kind() == RowWrite.Kind.UPDATE) {
      for (Change change : row.changes()) {
        AttributeValue sent = change.apply(null);
        bytes += sent == null ? 0 : SdkForm.INSTANCE.size(sent);
      }
    }
    return bytes;
  }

  private static TooLargeException tooLarge(RowWrite row, int size) {
    Map.Entry<String, AttributeValue> largest =
        Collections.max(
            row.item().entrySet(),
            Comparator.comparingInt(attribute -> SdkForm.INSTANCE.size(attribute.getValue())));
    return new TooLargeException(
        row.owner()
            + " would be "
            + size
            + " bytes, and DynamoDB allows "
            + ItemSize.MAX_ITEM
            + " (400 KB). Its largest attribute is "
            + largest.getKey()
            + ", with "
            + SdkForm.INSTANCE.size(largest.getValue()));
  }

  public static String newRev() {
    long bits = Randomness.SOURCE.nextLong();
    byte[] text = new byte[Bookkeeping.REV_LENGTH];
    for (int i = 0; i < text.length; i++) {
      text[i] = (byte) BASE_64.charAt((int) (bits >>> (6 * i)) & 63);
    }
    return new String(text, StandardCharsets.ISO_8859_1);
  }

  /** Fails the write in {@link #checkEachRow}, unless a better reason comes up before that. */
  void refuseLast(RuntimeException reason) {
    refusal = refusal == null ? reason : refusal;
  }
}
