package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Placement;
import java.util.List;
import java.util.Set;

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
  static Grant onTable(String action, String prefix) {
    return new Grant(action, "", prefix, true);
  }

  static Grant on(Placement key, String action) {
    return onTable(action, prefixOf(key.partition()));
  }

  static Grant onIndex(String action, String index) {
    return new Grant(action, "/index/" + index, "", true);
  }

  static Grant onStream(String action) {
    return new Grant(action, "/stream/*", "", true);
  }

  static String prefixOf(List<KeyTemplate> partition) {
    return partition.get(0).parts().get(0) instanceof KeyPart.Literal literal ? literal.text() : "";
  }

  Grant optional() {
    return new Grant(action, resource, prefix, false);
  }

  boolean returnsRows() {
    return Set.of("GetItem", "BatchGetItem", "Query", "Scan", "GetRecords").contains(action);
  }
}
