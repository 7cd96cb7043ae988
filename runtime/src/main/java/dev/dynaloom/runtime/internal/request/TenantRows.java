package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.TypeKeys;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tells which tenant a row or a query is for. A tenant is named by how its partition keys begin.
 */
public final class TenantRows {
  private static final String LABEL = "_tenant#";

  private record Unlabelled(Placement key, String tenantAttribute) {}

  private final Layout layout;
  private final Map<String, String> attributeByKind = new HashMap<>();

  /**
   * Tenants' rows that lie elsewhere: beside a shared node, in a pattern that crosses, or under
   * hand-made keys.
   */
  private final List<Unlabelled> unlabelled = new ArrayList<>();

  public TenantRows(Layout layout) {
    this.layout = layout;
    for (TypeLayout type : layout.types()) {
      for (String attribute : type.having(TypeLayout.Trait.TENANT)) {
        for (RowLayout row : type.rows()) {
          attributeByKind.put(row.kind(), attribute);
          if (!Placement.lead(row.key().partition()).startsWith(LABEL)) {
            unlabelled.add(new Unlabelled(row.key(), attribute));
          }
        }
      }
    }
  }

  public static String prefix(String tenant) {
    return LABEL + Text.escape(tenant, '#') + "#";
  }

  public static String idOf(AttributeValue tenant) {
    return Objects.requireNonNull(
        tenant == null ? null : SdkForm.INSTANCE.text(tenant), "The tenant is null");
  }

  public boolean isEmpty() {
    return attributeByKind.isEmpty();
  }

  /** Returns null for a row that is no one tenant's: a shared one, or a guard across tenants. */
  public @Nullable String prefixOf(RowKey key) {
    if (isEmpty()) {
      return null;
    }
    if (key.partition().startsWith(LABEL)) {
      return key.partition().substring(0, key.partition().indexOf('#', LABEL.length()) + 1);
    }
    for (Unlabelled kind : unlabelled) {
      Map<String, String> fields = TypeKeys.match(kind.key(), key.texts());
      String tenant = fields == null ? null : fields.get(kind.tenantAttribute());
      if (tenant != null) {
        return prefix(tenant);
      }
    }
    return null;
  }

  /** The key of a row of Dynaloom's own that goes with a tenant, or with none. */
  public RowKey keyOf(SystemRow kind, String name, @Nullable String prefix) {
    RowKey key = kind.key(layout.primary(), name);
    List<String> texts = new ArrayList<>(key.texts());
    texts.set(0, Objects.requireNonNullElse(prefix, "") + key.partition());
    return RowKey.of(texts);
  }

  RowKey keyOf(Map<String, AttributeValue> row) {
    return RowKey.of(layout.primary(), SdkForm.INSTANCE.values(row));
  }

  boolean returnsTenantsRows(PatternLayout pattern) {
    return pattern.kinds().stream().anyMatch(attributeByKind::containsKey);
  }

  /** The place in a query's {@code by} of the tenant that its partition belongs to, or -1. */
  int tenantArgument(PatternLayout pattern) {
    String lead = Placement.lead(pattern.partition());
    return pattern.partition().get(0).fields().stream()
        .findFirst()
        .filter(
            first ->
                lead.equals(LABEL)
                    || (lead.isEmpty()
                        && pattern.kinds().stream()
                            .map(attributeByKind::get)
                            .anyMatch(first.attribute()::equals)))
        .map(first -> pattern.by().indexOf(first.name()))
        .orElse(-1);
  }
}
