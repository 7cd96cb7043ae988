package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Joins labels and fields into a derived key. */
public final class KeyBuilder {
  private final char separator;
  private final List<KeyPart> parts = new ArrayList<>();

  public KeyBuilder(char separator, String... labels) {
    this.separator = separator;
    labels(List.of(labels));
  }

  /** {@code User#{id}}: a node's own key, and its name in the keys of its edges. */
  public static KeyTemplate node(char separator, String type, List<KeyPart.Field> id) {
    return new KeyBuilder(separator, type).fields(id).build();
  }

  /** A placement in the table, which may have no sort key. */
  public static Placement inTable(TableModel model, KeyTemplate partition, KeyTemplate sort) {
    return model.schema().sortKey() == null
        ? new Placement(null, List.of(partition), List.of(), When.ALWAYS)
        : Placement.inTable(partition, sort);
  }

  KeyBuilder labels(List<String> labels) {
    labels.forEach(label -> add(new KeyPart.Literal(Text.escape(label, separator))));
    return this;
  }

  public KeyBuilder label(String label) {
    return labels(List.of(label));
  }

  public KeyBuilder fields(Collection<KeyPart.Field> fields) {
    fields.forEach(this::add);
    return this;
  }

  public KeyBuilder add(KeyPart part) {
    if (!parts.isEmpty()) {
      parts.add(separator());
    }
    parts.add(part);
    return this;
  }

  /** A last part that is sorted gets the separator too, which makes its ranges exact. */
  public KeyTemplate build() {
    List<KeyPart> whole = new ArrayList<>(parts);
    if (parts.get(parts.size() - 1) instanceof KeyPart.Field last
        && last.encoding() == Encoding.SORTED) {
      whole.add(separator());
    }
    return new KeyTemplate(separator, whole);
  }

  private KeyPart separator() {
    return new KeyPart.Literal(String.valueOf(separator));
  }
}
