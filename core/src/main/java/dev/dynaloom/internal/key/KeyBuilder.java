package dev.dynaloom.internal.key;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Joins labels and fields into a derived key. */
public final class KeyBuilder {
  /**
   * Begins the keys of a tenant's rows. Without it, a tenant called User would match shared rows.
   */
  public static final String TENANT = "_tenant";

  private final char separator;
  private final List<KeyPart> parts = new ArrayList<>();

  public KeyBuilder(char separator, String... labels) {
    this.separator = separator;
    List.of(labels).forEach(this::label);
  }

  /** Begins a partition key. Every derived one begins here, whatever row or index it is for. */
  public static KeyBuilder partition(char separator, String... labels) {
    return new KeyBuilder(separator, labels);
  }

  /** Begins a partition key of one tenant's rows: {@code _tenant#{org}#}, then the labels. */
  public static KeyBuilder partitionOf(KeyPart.Field tenant, char separator, String... labels) {
    KeyBuilder key = partition(separator, TENANT).add(tenant);
    List.of(labels).forEach(key::label);
    return key;
  }

  public KeyBuilder label(String label) {
    return add(new KeyPart.Literal(Text.escape(label, separator)));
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
