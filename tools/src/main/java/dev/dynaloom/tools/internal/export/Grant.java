package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Placement;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One kind of request that a role may send.
 *
 * @param action without {@code dynamodb:}
 * @param resource what follows the table's ARN: nothing, an index or the stream
 * @param prefix how the partition keys start that it may name; empty for any
 * @param essential false for a read that few calls make, which a role goes without if the rows
 *     could hold what it may not see
 */
record Grant(String action, String resource, String prefix, boolean essential) {
  private static final String INDEX = "/index/";

  static Grant onTable(String action, String prefix) {
    return new Grant(action, "", prefix, true);
  }

  static Grant on(Placement key, String action) {
    return onTable(action, prefixOf(key.partition()));
  }

  static Grant onIndex(String action, String index, String prefix) {
    return new Grant(action, INDEX + index, prefix, true);
  }

  static Grant onStream(String action) {
    return new Grant(action, "/stream/*", "", true);
  }

  static String prefixOf(List<KeyTemplate> partition) {
    return partition.get(0).parts().get(0) instanceof KeyPart.Literal literal ? literal.text() : "";
  }

  /** The name of the index that it reads, or null for the table and its stream. */
  @Nullable String index() {
    return resource.startsWith(INDEX) ? resource.substring(INDEX.length()) : null;
  }

  Grant optional() {
    return new Grant(action, resource, prefix, false);
  }

  boolean returnsRows() {
    return Set.of("GetItem", "BatchGetItem", "Query", "Scan", "GetRecords").contains(action);
  }
}
