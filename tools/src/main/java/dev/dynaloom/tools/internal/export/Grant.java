package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Tenants;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One kind of request that a role may send.
 *
 * @param action without {@code dynamodb:}
 * @param resource what follows the table's ARN: nothing, an index or the stream
 * @param prefix how the partition keys start that it may name; empty for any. It has {@link
 *     #TENANT} where they have a tenant's id
 * @param essential false for a read that few calls make, which a role goes without if the rows
 *     could hold what it may not see
 */
record Grant(String action, String resource, String prefix, boolean essential) {
  static final String TENANT = "\0";

  private static final String INDEX = "/index/";

  static Grant onTable(String action, String prefix) {
    return new Grant(action, "", prefix, true);
  }

  static Grant onIndex(String action, String index, String prefix) {
    return new Grant(action, INDEX + index, prefix, true);
  }

  static Grant onStream(String action) {
    return new Grant(action, "/stream/*", "", true);
  }

  static String prefixOf(Layout layout, List<KeyTemplate> partition) {
    List<KeyPart> parts = partition.get(0).parts();
    if (partition.get(0).hasTenantLabel()) {
      return textOf(parts.get(0)) + TENANT + textOf(parts.get(2));
    }
    boolean handMadeOfTenant =
        partition.get(0).isEndedField(0)
            && layout.types().stream()
                .filter(type -> Tenants.prefixOf(type, partition) != null)
                .flatMap(type -> type.rows().stream())
                .flatMap(row -> row.placements().stream())
                .anyMatch(keys -> keys.partition().equals(partition));
    return handMadeOfTenant ? TENANT + textOf(parts.get(1)) : textOf(parts.get(0));
  }

  private static String textOf(KeyPart part) {
    return part instanceof KeyPart.Literal literal ? literal.text() : "";
  }

  /** Whether some key can start with both. A hand-made key of a tenant can start with anything. */
  boolean overlaps(String other) {
    return prefix.startsWith(other)
        || other.startsWith(prefix)
        || prefix.startsWith(TENANT) != other.startsWith(TENANT);
  }

  boolean isOfTenant() {
    return prefix.contains(TENANT);
  }

  boolean writes() {
    return Set.of("PutItem", "UpdateItem", "DeleteItem").contains(action);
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
