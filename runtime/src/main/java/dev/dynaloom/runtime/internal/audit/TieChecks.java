package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Tie;
import dev.dynaloom.runtime.internal.write.ParentRow;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The checks of a main row against the nodes that it refers to, and of a node's own totals. */
record TieChecks(
    Schema schema,
    Binding binding,
    Map<String, AttributeValue> value,
    BiConsumer<Finding.Kind, String> report) {

  /** The rows that {@link #check} looks at. */
  static List<RowKey> nodesOf(Schema schema, Binding binding, Map<String, AttributeValue> value) {
    return binding.writes().counted().stream()
        .flatMap(reference -> Stream.ofNullable(Tie.to(schema, reference, value)))
        .map(Tie::node)
        .toList();
  }

  /** Takes the row as it is stored too, since the value has a default for a total. */
  void check(Map<String, AttributeValue> row, Map<RowKey, Map<String, AttributeValue>> related) {
    for (Reference reference : binding.writes().counted()) {
      Tie tie = Tie.to(schema, reference, value);
      Map<String, AttributeValue> node = tie == null ? null : related.get(tie.node());
      if (tie == null) {
        checkUnset(reference);
      } else if (node == null) {
        report.accept(
            Finding.Kind.DANGLING_EDGE,
            reference.isEnd()
                ? "Its node " + tie.node() + " does not exist"
                : "Its parent "
                    + tie.node()
                    + " does not exist. Create that and repair again, or change its "
                    + reference.field()
                    + ", or delete it");
      } else {
        checkCopies(tie, schema.binding(reference.node()).completeNarrow(node));
        checkReceipt(tie);
      }
    }
    for (Reference.Total total : binding.writes().totals()) {
      if (!row.containsKey(total.attribute()) || !ParentRow.hasBegun(total, row)) {
        report.accept(
            Finding.Kind.STALE_KEYS, "Its " + total.attribute() + " is not kept as a total yet");
      }
    }
  }

  private void checkUnset(Reference reference) {
    if (value.containsKey(Bookkeeping.receiptOf(reference))
        || reference.copies().stream().anyMatch(copy -> value.containsKey(copy.attribute()))) {
      report.accept(
          Finding.Kind.STALE_COPY,
          "It has no " + reference.field() + ", but still holds something of a parent");
    }
  }

  private void checkCopies(Tie tie, Map<String, AttributeValue> node) {
    for (Reference.Copy copy : tie.reference().copies()) {
      if (!Comparisons.same(
          schema.copyOf(binding, tie.reference(), copy, node), value.get(copy.attribute()))) {
        report.accept(
            Finding.Kind.STALE_COPY,
            "Its " + copy.attribute() + " differs from the " + copy.source() + " of " + tie.node());
      }
    }
  }

  private void checkReceipt(Tie tie) {
    Reference reference = tie.reference();
    if (reference.isEnd()) {
      return;
    }
    Tie recorded = Tie.recorded(schema, reference, value);
    if (recorded == null) {
      report.accept(Finding.Kind.STALE_KEYS, "Its parent " + tie.node() + " does not count it yet");
    } else if (!recorded.amounts().equals(reference.amountsOf(SdkForm.INSTANCE.values(value)))) {
      report.accept(
          Finding.Kind.STALE_KEYS,
          "What it has added to the totals of " + tie.node() + " does not follow from the value");
    }
  }
}
