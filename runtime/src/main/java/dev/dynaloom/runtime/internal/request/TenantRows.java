package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.OwnKeys;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Tells which tenant a row is for. A tenant is named by how its derived partition keys begin. */
public final class TenantRows {
  private record Unlabelled(Placement key, String tenantAttribute) {}

  private final Layout layout;
  private final OwnKeys ownKeys;

  /** Null if no type has a tenant. */
  private final @Nullable KeyTemplate prefix;

  /**
   * Tenants' rows that lie elsewhere: beside a shared node, in a pattern that crosses, or under
   * hand-made keys.
   */
  private final List<Unlabelled> unlabelled = new ArrayList<>();

  public TenantRows(Layout layout) {
    this.layout = layout;
    this.ownKeys = new OwnKeys(layout.primary(), layout.separator());
    this.prefix = Tenants.templates(layout).stream().findFirst().orElse(null);
    for (TypeLayout type : layout.types()) {
      String attribute = type.tenant();
      for (RowLayout row : type.rows()) {
        if (attribute != null && !row.key().partition().get(0).hasTenantLabel()) {
          unlabelled.add(new Unlabelled(row.key(), attribute));
        }
      }
    }
  }

  public static String idOf(@Nullable AttributeValue tenant) {
    return Objects.requireNonNull(
        tenant == null ? null : SdkForm.INSTANCE.text(tenant), "The tenant is null");
  }

  /** Returns null for a row that is no one tenant's: a shared one, or a guard across tenants. */
  public @Nullable String prefixOf(RowKey key) {
    if (prefix == null) {
      return null;
    }
    String partition = key.partition();
    String label = KeyBuilder.TENANT + prefix.separator();
    // A UUID is not escaped, so the first separator need not be its end.
    int end =
        partition.startsWith(label) ? partition.indexOf(prefix.separator(), label.length()) : -1;
    for (; end >= 0; end = partition.indexOf(prefix.separator(), end + 1)) {
      if (prefix.match(partition.substring(0, end + 1)) != null) {
        return partition.substring(0, end + 1);
      }
    }
    for (Unlabelled kind : unlabelled) {
      Map<String, String> fields =
          ownKeys.displace(kind.key(), key) ? null : TypeKeys.match(kind.key(), key.texts());
      String tenant = fields == null ? null : fields.get(kind.tenantAttribute());
      if (tenant != null) {
        return prefixFor(tenant);
      }
    }
    return null;
  }

  /** Also for an id that derived keys refuse, since hand-made ones can hold it. */
  public String prefixFor(String tenant) {
    char separator = Objects.requireNonNull(prefix).separator();
    return KeyBuilder.TENANT + separator + tenant + separator;
  }

  /** The key of a row of Dynaloom's own that goes with a tenant, or with none. */
  public RowKey keyOf(SystemRow kind, String name, @Nullable String prefix) {
    return kind.key(layout.primary(), Objects.requireNonNullElse(prefix, ""), name);
  }

  Layout layout() {
    return layout;
  }
}
