package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyPart;
import java.util.List;
import java.util.stream.Stream;

/**
 * The keys that Dynaloom keeps for rows of its own, whichever revision of a model wrote them. A
 * hand-made template such as {@code {id}} fits these too, but they are never its.
 */
public final class OwnKeys {
  public static final String GUARD = "_unique";
  public static final String HISTORY = "_history";
  public static final String LOOKUP = "_lookup";
  public static final String AGGREGATE = "_aggregate";

  private static final List<SystemRow> SYSTEM_ROWS = List.of(SystemRow.values());

  private final IndexLayout primary;
  private final List<String> prefixes;

  /** What all have in common, which settles most keys at once. Bytes are in hexadecimal. */
  private final String beginning;

  public OwnKeys(IndexLayout primary, char separator) {
    this.primary = primary;
    this.beginning =
        switch (primary.partition().get(0).type()) {
          case N -> "-";
          case B -> "5f";
          default -> "_";
        };
    this.prefixes =
        Stream.of(GUARD, HISTORY, LOOKUP, AGGREGATE, KeyBuilder.TENANT)
            .map(label -> KeyBuilder.partition(separator, label, "").build().display())
            .toList();
  }

  /** Whether the key is one of these, though a template that begins with a field may fit it. */
  public boolean displace(Placement template, RowKey key) {
    String partition = key.partition();
    return partition.startsWith(beginning)
        && template.partition().get(0).parts().get(0) instanceof KeyPart.Field
        && (prefixes.stream().anyMatch(partition::startsWith)
            || SYSTEM_ROWS.stream().anyMatch(kind -> kind.mayHave(primary, key)));
  }
}
