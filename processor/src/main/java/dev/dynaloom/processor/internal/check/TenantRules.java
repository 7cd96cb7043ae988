package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Template;
import dev.dynaloom.processor.internal.model.UniqueRule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What keeps tenants apart, beyond the rules for any id. */
record TenantRules(TableModel model, Diagnostics diagnostics) {

  void check() {
    Map<String, Boolean> scopedNamespaces = new HashMap<>();
    for (ItemType item : model.items()) {
      Field tenant = item.tenant();
      if (tenant != null) {
        checkType(item, tenant);
        item.keys().forEach(keys -> checkKeys(item, tenant, keys));
      }
      for (QueryPattern pattern : item.allPatterns()) {
        if (pattern.acrossTenants()) {
          checkCrossing(
              item,
              "Pattern '" + pattern.name() + "'",
              pattern.by(),
              pattern.local(),
              pattern.location());
        }
      }
      for (UniqueRule rule : item.uniques()) {
        if (rule.acrossTenants()) {
          checkCrossing(
              item,
              "@Unique '" + rule.field() + "'",
              rule.within().stream().map(Part::of).toList(),
              false,
              rule.location());
        }
        boolean scoped = tenant != null && !rule.acrossTenants();
        if (rule.namespace() != null
            && scopedNamespaces.computeIfAbsent(rule.namespace(), name -> scoped) != scoped) {
          diagnostics.report(
              CheckProblem.BAD_UNIQUE,
              rule.location(),
              rule.field(),
              "some fields of its namespace are unique within a tenant, and some among all. Give 'acrossTenants' to all that have a tenant, or use two namespaces");
        }
      }
    }
  }

  /** One value names a tenant in every type, so it must give one text. */
  private void checkType(ItemType item, Field tenant) {
    ItemType first = model.anyOfATenant().orElseThrow();
    Field expected = Objects.requireNonNull(first.tenant());
    if (!expected.type().matches(tenant.type())
        || expected.numberAsString() != tenant.numberAsString()) {
      diagnostics.report(
          CheckProblem.BAD_TENANT,
          tenant.location(),
          item.javaClass(),
          "'"
              + tenant
              + "' must be "
              + expected.type().javaType()
              + ", and be stored in the same way as "
              + first.javaClass()
              + "."
              + expected);
    }
  }

  private void checkKeys(ItemType item, Field tenant, HandKeys keys) {
    List<Template.Segment> segments = keys.partition().get(0).segments();
    Template.Placeholder field = new Template.Placeholder(tenant, 0, null);
    boolean begins =
        segments.size() > 1
            && segments.get(0).equals(field)
            && segments.get(1) instanceof Template.Literal next
            && next.text().charAt(0) == model.separator();
    if (!begins && !mayCross(item, keys)) {
      diagnostics.report(
          CheckProblem.BAD_TENANT,
          keys.location(),
          item.javaClass(),
          "its partition key \""
              + keys.partition().get(0)
              + "\" must begin with \""
              + field
              + model.separator()
              + "\""
              + (keys.index() == null
                  ? ""
                  : ", unless an 'acrossTenants' pattern names the index " + keys.index()));
    }
  }

  private static boolean mayCross(ItemType item, HandKeys keys) {
    return keys.index() != null
        && item.patterns().stream()
            .anyMatch(
                pattern ->
                    pattern.acrossTenants() && Objects.equals(keys.index(), pattern.index()));
  }

  private void checkCrossing(
      ItemType item, String what, List<Part> scope, boolean local, Location location) {
    Field tenant = item.tenant();
    String reason = null;
    if (tenant == null) {
      reason = item.javaClass() + " has no @TenantField. Remove the option";
    } else if (scope.contains(Part.of(tenant))) {
      reason = "it names the tenant field '" + tenant + "'. Remove the option, or that name";
    } else if (local) {
      reason = "a local index has the partitions of the table, and each of those is one tenant's";
    }
    if (reason != null) {
      diagnostics.report(CheckProblem.NOT_ACROSS_TENANTS, location, what, reason);
    }
  }
}
