package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.internal.rows.UpgradeReads;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Says which form of its fields a type's row holds, and gives it the other. Rows are read through
 * {@link Binding#upgraded}, and values are stored {@link #inBothForms}.
 */
public final class Upgrades {
  private final Binding binding;
  private final TypeLayout type;
  private final List<BoundUpgrade> unfinished = new ArrayList<>();

  Upgrades(Binding binding, TypeLayout type, Mapping<?, ?, ?, ?> mapping) {
    this.binding = binding;
    this.type = type;
    for (UpgradeLayout upgrade : type.upgrades()) {
      unfinished.add(
          new BoundUpgrade(
              upgrade,
              mapping.upgrades().get(unfinished.size()),
              mapping.defaults(),
              type.hasHandMadeKeys(),
              type.stamp().revision()));
    }
  }

  /** Whether an unfinished upgrade makes the attribute, so that DynamoDB cannot test it. */
  public boolean gives(String attribute) {
    return type.isUpgraded(attribute);
  }

  /** See {@link UpgradeReads#neededFor}. */
  public Set<String> neededFor(Collection<String> wanted) {
    return UpgradeReads.neededFor(type, wanted);
  }

  /** Whether the row's last writer lacked an unfinished upgrade, so that a backfill rewrites it. */
  public boolean isBehind(Map<String, AttributeValue> row) {
    return !unfinished.isEmpty() && any(row, BoundUpgrade::isBehind);
  }

  /** Whether the row's attributes can be read as they are. */
  public boolean holdsNewForm(Map<String, AttributeValue> row) {
    return !appliesTo(row) || !(predatesFinished(row) || any(row, BoundUpgrade::isStale));
  }

  /** The value as a write stores it: with the old forms, and their digests. */
  public Map<String, AttributeValue> inBothForms(Map<String, AttributeValue> value) {
    if (unfinished.isEmpty()) {
      return value;
    }
    Map<String, AttributeValue> both = new HashMap<>(value);
    unfinished.forEach(upgrade -> upgrade.addOldForm(both));
    return both;
  }

  /**
   * A value in the new form with its digests, which a value of finished code lacks. Under this
   * code's stamp it would otherwise pass for one in the old form.
   */
  public Map<String, AttributeValue> sealed(Map<String, AttributeValue> value) {
    Map<String, AttributeValue> sealed = new HashMap<>(value);
    unfinished.forEach(upgrade -> upgrade.seal(sealed));
    return sealed;
  }

  /** The attributes that are stored beside the fields: the sources and the digests. */
  public List<String> oldAttributes() {
    return type.upgrades().stream()
        .flatMap(upgrade -> Stream.concat(upgrade.sources().stream(), Stream.of(upgrade.digest())))
        .toList();
  }

  /** As {@link Binding#complete}, for a value that is to go: what does not convert stays stale. */
  public Map<String, AttributeValue> asFarAsPossible(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> value = withDefaults(row);
    for (BoundUpgrade upgrade : unfinished) {
      try {
        if (upgrade.isStale(value)) {
          upgrade.upgrade(value);
        }
      } catch (IllegalArgumentException unconvertible) {
        upgrade.layout().results().forEach(value::remove);
      }
    }
    return value;
  }

  boolean appliesTo(Map<String, AttributeValue> row) {
    return (!unfinished.isEmpty() || type.oldestReadable() > 0) && binding.holdsWholeValue(row);
  }

  /** Brings the wanted attributes of a row up to date, in a copy that also has its defaults. */
  Map<String, AttributeValue> upgrade(Map<String, AttributeValue> row, Collection<String> wanted) {
    if (predatesFinished(row)
        && wanted.stream().anyMatch(name -> UpgradeReads.mayPredate(type, name))) {
      throw new IllegalStateException(
          "it was written before the upgrade of revision "
              + type.oldestReadable()
              + ", which this code has finished. Run a migration and then repair() with the release that still has the upgrade, or put or delete the value");
    }
    Map<String, AttributeValue> value = withDefaults(row);
    for (BoundUpgrade upgrade : unfinished) {
      if ((wanted.contains(upgrade.layout().digest())
              || UpgradeReads.makesAny(upgrade.layout(), wanted))
          && upgrade.isStale(value)) {
        upgrade.upgrade(value);
      }
    }
    return value;
  }

  /** Other programs stamp nothing, so their rows are judged by what they hold. */
  private boolean predatesFinished(Map<String, AttributeValue> row) {
    if (type.oldestReadable() == 0) {
      return false;
    }
    Stamp stamp = Binding.stampOf(row);
    if (stamp != null && stamp.revision() > 0) {
      return stamp.revision() < type.oldestReadable();
    }
    return !type.hasHandMadeKeys()
        || type.having(TypeLayout.Trait.SUPERSEDED).stream().anyMatch(row::containsKey);
  }

  private boolean any(
      Map<String, AttributeValue> row,
      BiPredicate<BoundUpgrade, Map<String, AttributeValue>> test) {
    if (!appliesTo(row)) {
      return false;
    }
    Map<String, AttributeValue> value = withDefaults(row);
    return unfinished.stream().anyMatch(upgrade -> test.test(upgrade, value));
  }

  /** Seals what another program wrote in the new form, before the defaults hide that it did. */
  private Map<String, AttributeValue> withDefaults(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> value = binding.completeNarrow(row);
    for (BoundUpgrade upgrade : unfinished) {
      if (upgrade.hasOnlyAForeignNewForm(row)) {
        upgrade.seal(value);
      }
    }
    return value;
  }
}
