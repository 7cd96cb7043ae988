package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import java.util.List;
import java.util.Map;

/**
 * Proves that tenants stay apart: a query that names a tenant reads under that tenant's prefix, a
 * prefix is no other tenant's, and no other row lies under it.
 */
record Isolation(
    TableModel model,
    Layout layout,
    Languages languages,
    Boundaries boundaries,
    Diagnostics diagnostics) {

  /**
   * Whether one kind has hand-made keys that begin with the tenant, and the other a label of ours.
   * They meet only for an id that begins with an underscore, which the runtime refuses there.
   */
  static boolean meetOnlyByImitation(Kind left, Kind right, IndexLayout index) {
    return imitates(left, right, index) || imitates(right, left, index);
  }

  private static boolean imitates(Kind imitator, Kind other, IndexLayout index) {
    return imitator.prefixIn(index).filter(prefix -> !prefix.hasTenantLabel()).isPresent()
        && Bookkeeping.isOurs(other.keysIn(index).orElseThrow().get(0).lead());
  }

  /** Reports each kind of row that is under no prefix of its own, and can be under a tenant's. */
  void provePrefixes(List<Kind> kinds) {
    for (KeyTemplate prefix : Tenants.templates(layout)) {
      List<PossibleKeys> under =
          List.of(new PossibleKeys(prefix, prefix.parts().size(), true, Map.of()));
      for (Kind kind : kinds) {
        layout.places().stream()
            .filter(
                place ->
                    place.partition().get(0).type() == AttributeType.S
                        && kind.prefixIn(place).isEmpty())
            .flatMap(place -> kind.keysIn(place).stream())
            .map(keys -> keys.subList(0, 1))
            .filter(keys -> prefix.hasTenantLabel() || !Bookkeeping.isOurs(keys.get(0).lead()))
            .flatMap(keys -> new Overlaps(languages).between(under, keys).stream())
            .findFirst()
            .ifPresent(
                overlap ->
                    diagnostics.report(
                        ProofProblem.UNDER_A_PREFIX,
                        kind.location(),
                        kind.name(),
                        overlap.display(),
                        prefix.display()));
      }
    }
  }

  /**
   * Returns what holds of a query, and reports one that should keep to a tenant and does not.
   *
   * @param own the kinds that it returns
   */
  List<String> prove(Access access, PatternLayout pattern, List<Kind> own) {
    if (own.stream().allMatch(kind -> kind.tenant() == null)) {
      return List.of();
    }
    IndexLayout index = layout.index(pattern.index());
    KeyTemplate prefix = Tenants.prefixOf(own.get(0).tenant(), pattern.partition());
    if (prefix != null
        && pattern.by().contains(own.get(0).tenant())
        && own.stream()
            .allMatch(
                kind ->
                    kind.prefixIn(index)
                        .filter(its -> its.hasTenantLabel() == prefix.hasTenantLabel())
                        .isPresent())
        && boundaries
            .runOn(PossibleKeys.whole(prefix, Map.of()), prefix.parts().size() - 2)
            .isEmpty()) {
      return List.of("It returns rows of one tenant alone.");
    }
    if (!isMeantToCross(access, pattern)) {
      diagnostics.report(
          ProofProblem.OTHER_TENANTS,
          access.location(),
          access.name(),
          pattern.partition().get(0).display());
    }
    return List.of();
  }

  private boolean isMeantToCross(Access access, PatternLayout pattern) {
    if (access.type() == null) {
      return false;
    }
    ItemType item = model.named(access.type());
    return switch (access.kind()) {
      case PATTERN, GROUPS ->
          item.allPatterns().stream()
              .anyMatch(
                  each ->
                      each.acrossTenants()
                          && LayoutNames.pattern(item, each.name()).equals(access.name()));
      case LISTING -> !pattern.by().get(0).equals(layout.type(item.typeName()).tenant());
      default -> item.tenant() == null;
    };
  }
}
