package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.UpgradeLayout;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** What a read of some attributes takes while their type has upgrades, or has had any. */
public final class UpgradeReads {
  private UpgradeReads() {}

  /** The wanted attributes, with all that shows whether they are stale and makes them anew. */
  public static Set<String> neededFor(TypeLayout type, Collection<String> wanted) {
    Set<String> needed = new LinkedHashSet<>(wanted);
    for (UpgradeLayout upgrade : type.upgrades()) {
      if (makesAny(upgrade, wanted)) {
        needed.addAll(upgrade.now());
        needed.addAll(upgrade.sources());
        needed.add(upgrade.digest());
        needed.add(Bookkeeping.LAYOUT);
      }
    }
    if (wanted.stream().anyMatch(attribute -> mayPredate(type, attribute))) {
      needed.add(Bookkeeping.LAYOUT);
      if (type.hasHandMadeKeys()) {
        needed.addAll(type.having(TypeLayout.Trait.SUPERSEDED));
        type.having(TypeLayout.Trait.MAY_BE_SECRET).forEach(needed::remove);
      }
    }
    return needed;
  }

  public static boolean makesAny(UpgradeLayout upgrade, Collection<String> attributes) {
    return !Collections.disjoint(upgrade.results(), attributes);
  }

  /** Whether a finished upgrade may have made the attribute. The layout no longer says which. */
  public static boolean mayPredate(TypeLayout type, String attribute) {
    return type.oldestReadable() > 0
        && type.attributes().contains(attribute)
        && !type.id().contains(attribute)
        && !attribute.equals(type.version());
  }
}
