package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.StoredNames;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Upgrade;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the attributes of retyped fields. Both forms are stored side by side, so the new one
 * cannot have the declared name: {@code status} becomes {@code status_v2}, and keeps that.
 */
public final class StoredNaming {
  private static final Pattern VERSION = Pattern.compile("_v[0-9]+$");

  private final TableModel model;
  private final ItemType item;
  private final Lock.@Nullable Type locked;
  private final Set<String> declared = new HashSet<>();
  private final Map<String, String> fields = new HashMap<>();
  private final Map<String, String> sources = new HashMap<>();

  private StoredNaming(TableModel model, ItemType item, Lock.@Nullable Type locked) {
    this.model = model;
    this.item = item;
    this.locked = locked;
    item.fields().forEach(field -> declared.add(field.attribute()));
  }

  /**
   * Returns the names with which to read the model again.
   *
   * @param model as it is declared
   */
  public static StoredNames of(TableModel model, LockFile file) {
    // Most builds need not parse the lock twice. The planner reports one that is damaged.
    Optional<Lock> lock =
        Optional.ofNullable(file.text())
            .filter(
                text ->
                    text.contains("storedNames")
                        || model.items().stream().anyMatch(item -> !item.upgrades().isEmpty()))
            .flatMap(text -> LockReader.read(file.path(), text, new Diagnostics()));
    Map<String, Map<String, String>> fields = new HashMap<>();
    Map<String, Map<String, String>> sources = new HashMap<>();
    for (ItemType item : model.items()) {
      StoredNaming naming =
          new StoredNaming(
              model, item, lock.map(found -> found.types().get(item.typeName())).orElse(null));
      naming.choose();
      fields.put(item.typeName(), naming.fields);
      sources.put(item.typeName(), naming.sources);
    }
    fields.values().removeIf(Map::isEmpty);
    sources.values().removeIf(Map::isEmpty);
    return new StoredNames(fields, sources);
  }

  /** The declared attribute, if this one was chosen here. */
  static String declared(String attribute) {
    return VERSION.matcher(attribute).replaceFirst("");
  }

  /** The source whose place a result takes under a new name, if it is such a one. */
  static Optional<String> predecessor(LockedUpgrades.Open upgrade, String result) {
    String name = declared(result);
    return upgrade.sources().stream()
        .filter(source -> source.equals(name) || declared(source).equals(name))
        .findFirst();
  }

  private void choose() {
    LockedUpgrades upgrades = locked == null ? LockedUpgrades.NONE : locked.upgrades();
    fields.putAll(upgrades.storedNames());
    fields
        .entrySet()
        .removeIf(name -> !declared.contains(name.getKey()) || declared.contains(name.getValue()));
    List<LockedUpgrades.Open> removed = new ArrayList<>(upgrades.open());
    for (Upgrade upgrade : item.upgrades()) {
      List<String> old = upgrade.sources().stream().map(Field::attribute).toList();
      List<String> results =
          upgrade.results().stream()
              .map(result -> fields.getOrDefault(result.attribute(), result.attribute()))
              .toList();
      LockedUpgrades.Open open = upgrades.find(results, old).orElse(null);
      removed.remove(open);
      for (String source : old) {
        String stored =
            open == null
                ? upgrades.storedNames().getOrDefault(source, source)
                : storedSource(open, source);
        if (!stored.equals(source)) {
          sources.put(source, stored);
        }
        if (open == null
            && upgrade.results().stream().anyMatch(result -> result.attribute().equals(source))) {
          fields.put(source, unused(source));
        }
      }
      if (open == null) {
        upgrade.results().forEach(result -> avoidRetired(result.attribute()));
      }
    }
    if (locked != null) {
      removed.forEach(upgrade -> restoreWithdrawn(upgrade, locked));
    }
  }

  /**
   * The release before would remove such an attribute, and leave the digest that vouches for it.
   */
  private void avoidRetired(String result) {
    if (locked != null && locked.retired().contains(fields.getOrDefault(result, result))) {
      fields.put(result, unused(result));
    }
  }

  private static String storedSource(LockedUpgrades.Open upgrade, String source) {
    return upgrade.sources().contains(source)
        ? source
        : upgrade.sources().stream()
            .filter(stored -> declared(stored).equals(source))
            .findFirst()
            .orElse(source);
  }

  /** A retyped field that has its old type again has its old attribute again. */
  private void restoreWithdrawn(LockedUpgrades.Open upgrade, Lock.Type type) {
    Map<String, Lock.Attribute> now = StoredShape.of(model, item);
    fields.replaceAll(
        (name, stored) -> {
          Map<String, Lock.Attribute> shape = StoredShape.under(now, name);
          return predecessor(upgrade, stored)
              .filter(
                  source ->
                      upgrade.results().contains(stored)
                          && !shape.equals(StoredShape.under(type.attributes(), stored))
                          && shape.equals(StoredShape.under(type.attributes(), source)))
              .orElse(stored);
        });
  }

  private String unused(String name) {
    for (int version = 2; ; version++) {
      String stored = name + "_v" + version;
      if (!declared.contains(stored)
          && !fields.containsValue(stored)
          && item.sources().stream().noneMatch(source -> source.attribute().equals(stored))
          && model.schema().indexes().stream()
              .noneMatch(index -> index.attributes().contains(stored))
          && (locked == null || !locked.knows(stored))) {
        return stored;
      }
    }
  }
}
