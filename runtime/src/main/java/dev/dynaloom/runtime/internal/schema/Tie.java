package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * How a value stands with the node that one of its references names.
 *
 * @param token the node's token when the value's copies were taken
 * @param amounts what the value has added to the node's totals, by their attributes
 */
public record Tie(
    Reference reference,
    Map<String, AttributeValue> nodeId,
    RowKey node,
    @Nullable AttributeValue token,
    Map<String, BigDecimal> amounts) {

  /** The tie of a value that has neither copied nor added anything; null if it names no node. */
  public static @Nullable Tie to(
      Schema schema, Reference reference, Map<String, AttributeValue> value) {
    if (!reference.isEnd() && !reference.isSetIn(SdkForm.INSTANCE.values(value))) {
      return null;
    }
    Map<String, AttributeValue> id = schema.nodeId(reference, value);
    return new Tie(reference, id, schema.binding(reference.node()).rowKeyOf(id), null, Map.of());
  }

  /** As {@link #to}, but also null if another program has stored what cannot be an id. */
  public static @Nullable Tie named(
      Schema schema, Reference reference, Map<String, AttributeValue> row) {
    try {
      return to(schema, reference, row);
    } catch (KeyException | TooLargeException noId) {
      return null;
    }
  }

  /** The tie that a main row records, given with its key-only fields; null if no node counts it. */
  public static @Nullable Tie recorded(
      Schema schema, Reference reference, Map<String, AttributeValue> row) {
    Tie tie = Binding.isCounted(reference, row) ? named(schema, reference, row) : null;
    AttributeValue receipt = row.get(Bookkeeping.receiptOf(reference));
    if (tie == null || receipt == null) {
      return tie;
    }
    if (reference.isEnd()) {
      return tie.with(receipt, Map.of());
    }
    Map<String, BigDecimal> amounts = new TreeMap<>();
    for (Reference.Total total : reference.totals()) {
      AttributeValue amount = receipt.m().get(total.entry());
      if (amount != null && amount.n() != null) {
        amounts.put(total.attribute(), new BigDecimal(amount.n()).stripTrailingZeros());
      }
    }
    return tie.with(receipt.m().get(Bookkeeping.COPY), amounts);
  }

  /** Whether a listed value's main row still names the node: a listing may lag behind a move. */
  public static boolean names(
      Schema schema, Relation at, Map<String, AttributeValue> row, RowKey node) {
    if (at.reference().isEnd()) {
      return true;
    }
    Tie tie = named(schema, at.reference(), schema.binding(at.child().name()).completeNarrow(row));
    return tie != null && tie.node().equals(node);
  }

  public Tie with(@Nullable AttributeValue token, Map<String, BigDecimal> amounts) {
    return new Tie(reference, nodeId, node, token, amounts);
  }

  public String counter() {
    return Objects.requireNonNull(reference.counter());
  }

  /** Whether the node, as this row has it, has changed what is copied since. */
  public boolean isStaleAt(Map<String, AttributeValue> nodeRow) {
    return !Comparisons.same(token, nodeRow.get(Bookkeeping.tokenOf(reference)));
  }

  /** What the value's main row stores of this. */
  public @Nullable AttributeValue receipt() {
    if (reference.isEnd()) {
      return token;
    }
    Map<String, AttributeValue> entries = new HashMap<>();
    for (Reference.Total total : reference.totals()) {
      BigDecimal amount = amounts.get(total.attribute());
      if (amount != null) {
        entries.put(total.entry(), AttributeValues.number(amount.toPlainString()));
      }
    }
    if (token != null) {
      entries.put(Bookkeeping.COPY, token);
    }
    return AttributeValues.map(entries);
  }
}
