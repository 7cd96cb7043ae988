package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Gives a draft the copies that its parents have when it is written. No parent counts a draft, so
 * they are not kept up until it is committed.
 *
 * @param parents those that the write reads
 */
record DraftCopies(Schema schema, Binding binding, List<RowKey> parents) {

  static DraftCopies of(Schema schema, Binding binding) {
    return new DraftCopies(schema, binding, List.of());
  }

  DraftCopies alsoReading(RowKey parent) {
    return new DraftCopies(
        schema, binding, Stream.concat(parents.stream(), Stream.of(parent)).toList());
  }

  Map<String, AttributeValue> fill(Map<String, AttributeValue> draft, KnownRows known) {
    Map<String, AttributeValue> filled = new HashMap<>(draft);
    Tie missing = null;
    for (Reference reference : binding.writes().copying()) {
      Tie tie = reference.isEnd() ? null : Tie.to(schema, reference, draft);
      Map<String, AttributeValue> parent = tie == null ? Map.of() : valueOf(tie, draft, known);
      if (tie != null && parent.isEmpty()) {
        missing = tie;
      }
      if (!reference.isEnd()) {
        reference
            .copies()
            .forEach(
                copy ->
                    filled.compute(
                        copy.attribute(),
                        (name, given) -> schema.copyOf(binding, reference, copy, parent)));
      }
    }
    if (missing != null) {
      requireReadableWithout(missing, filled);
    }
    return filled;
  }

  private Map<String, AttributeValue> valueOf(
      Tie tie, Map<String, AttributeValue> draft, KnownRows known) {
    if (tie.node().equals(binding.rowKeyOf(draft))) {
      return draft;
    }
    if (!parents.contains(tie.node())) {
      throw new Unread(tie.node());
    }
    Map<String, AttributeValue> stored = known.get(tie.node());
    return stored == null
        ? Map.of()
        : schema.binding(tie.reference().node()).completeNarrow(stored);
  }

  /** A draft may name a parent that is still to come, unless a copy from it is required. */
  private void requireReadableWithout(Tie tie, Map<String, AttributeValue> draft) {
    Map<String, AttributeValue> row = new HashMap<>(draft);
    row.putAll(schema.attributesOf(binding.rowKeyOf(draft)));
    try {
      binding.read(row, binding.mapping()::read);
    } catch (UnreadableItemException lacksACopy) {
      ValueWrite parent = ValueWrite.of(schema.binding(tie.reference().node()), tie.nodeId());
      throw new NotFoundException(
          parent.itemKey(),
          "Cannot store a draft that copies from " + parent.describe() + ", which does not exist");
    }
  }

  /** The draft names a parent that the write has not read, so it must start again. */
  static final class Unread extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient RowKey parent;

    Unread(RowKey parent) {
      this.parent = parent;
    }
  }
}
