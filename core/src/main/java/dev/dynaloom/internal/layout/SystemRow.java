package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.ScalarType;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;

/** The kinds of row that no value owns, and that Dynaloom keeps for its own work. */
public enum SystemRow {
  /** That a transaction with some idempotency token has been applied. */
  TOKEN("_token"),
  /** What the aggregates hold of one value. */
  RECEIPT("_counted"),
  /** How far a poller has read the stream. */
  CHECKPOINT("_checkpoint"),
  /** How far a segment of a migration has got. */
  MIGRATION("_migration"),
  /** To which revision each type's rows have been brought. */
  BACKFILL("_backfill");

  private final String kind;

  SystemRow(String kind) {
    this.kind = kind;
  }

  /** What the type attribute holds. */
  public String kind() {
    return kind;
  }

  /** The keys of such rows in a table with text keys, where these attributes tell them apart. */
  public Placement placement(List<String> namedBy) {
    KeyBuilder partition = KeyBuilder.partition('#', kind);
    namedBy.forEach(
        name -> partition.add(new KeyPart.Field(name, ScalarType.TEXT, Encoding.NATURAL)));
    return Placement.inTable(partition.build(), new KeyBuilder('#', kind).build());
  }

  /** Whether such a row lies under the prefix of the tenant that it is about, if there is one. */
  public boolean isPerTenant() {
    return this == TOKEN || this == RECEIPT;
  }

  /** How each partition key begins; empty in a table whose partition keys are no strings. */
  public String prefix(IndexLayout primary) {
    return primary.partition().get(0).type() == AttributeType.S ? text("") : "";
  }

  /** Each row has a partition to itself. A numeric key holds a number made from the text. */
  public RowKey key(IndexLayout primary, String name) {
    return key(primary, "", name);
  }

  /**
   * The same for a token or a receipt under a tenant's {@link Tenants#prefix}, which may be empty.
   */
  public RowKey key(IndexLayout primary, String tenantPrefix, String name) {
    List<String> keys = new ArrayList<>();
    String whole = tenantPrefix + text(name);
    for (TypedAttribute key : primary.keys()) {
      keys.add(
          switch (key.type()) {
            case N -> asNumber(whole);
            case B -> asBytes(keys.isEmpty() ? whole : kind);
            default -> keys.isEmpty() ? whole : kind;
          });
    }
    return RowKey.of(keys);
  }

  /** Whether {@link #key} can give this key. A number does not tell the kinds apart. */
  public boolean mayHave(IndexLayout primary, RowKey key) {
    if (primary.partition().get(0).type() == AttributeType.B) {
      return key.partition().startsWith(asBytes(text("")));
    }
    return prefix(primary).isEmpty()
        ? key.partition().matches("-[0-9]{38}")
        : key.partition().startsWith(text(""))
            || (key.partition().startsWith(KeyBuilder.TENANT)
                && isPerTenant()
                && (key.sort() == null
                    ? key.partition().contains(text(""))
                    : key.sort().equals(kind)));
  }

  private String text(String name) {
    return KeyBuilder.partition('#', kind, "").build().display() + name;
  }

  private static String asBytes(String text) {
    return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
  }

  /** A hash of 38 digits below zero, where no user's id will be. */
  private static String asNumber(String text) {
    UUID hash = UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8));
    BigInteger digits =
        new BigInteger(hash.toString().replace("-", ""), 16).mod(BigInteger.TEN.pow(37));
    return digits.add(BigInteger.TEN.pow(37)).negate().toString();
  }
}
