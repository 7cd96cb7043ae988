package dev.dynaloom.maven.internal.export;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import java.util.List;
import java.util.Set;

/**
 * One kind of request that a role may send.
 *
 * @param action without {@code dynamodb:}
 * @param resource what follows the table's ARN: nothing, an index or the stream
 * @param prefix how the partition keys start that it may name; empty for any
 */
record Grant(String action, String resource, String prefix) {
  static final String STREAM = "/stream/*";

  static Grant onTable(String action, String prefix) {
    return new Grant(action, "", prefix);
  }

  static Grant onIndex(String action, String index) {
    return new Grant(action, "/index/" + index, "");
  }

  static String prefixOf(List<KeyTemplate> partition) {
    return partition.get(0).parts().get(0) instanceof KeyPart.Literal literal ? literal.text() : "";
  }

  boolean returnsRows() {
    return Set.of("GetItem", "BatchGetItem", "Query", "Scan", "GetRecords").contains(action);
  }

  boolean canReturnOldRow() {
    return Set.of("PutItem", "UpdateItem", "DeleteItem").contains(action);
  }
}
