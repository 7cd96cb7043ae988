package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.Upgrade;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * What upgrades have done to a type.
 *
 * @param open those that are not finished. Their sources are among the type's attributes
 * @param storedNames by its declared attribute, the one that a retyped field was given
 * @param oldestReadable the revision of the last finished one, or 0
 * @param superseded the retired attributes that upgrades left behind
 */
public record LockedUpgrades(
    List<Open> open,
    SortedMap<String, String> storedNames,
    int oldestReadable,
    List<String> superseded) {

  static final LockedUpgrades NONE =
      new LockedUpgrades(List.of(), Collections.emptySortedMap(), 0, List.of());

  /** The open upgrade that makes these attributes, or if it makes none takes these away. */
  public Optional<Open> find(List<String> results, List<String> sources) {
    return open.stream()
        .filter(each -> each.results().equals(sorted(results)))
        .filter(each -> !results.isEmpty() || declared(each.sources()).equals(declared(sources)))
        .findFirst();
  }

  public Optional<Open> find(Upgrade upgrade) {
    return find(attributesOf(upgrade.results()), attributesOf(upgrade.sources()));
  }

  boolean gives(String attribute) {
    return open.stream().anyMatch(upgrade -> upgrade.results().contains(attribute));
  }

  private static List<String> declared(List<String> attributes) {
    return sorted(attributes.stream().map(StoredNaming::declared).toList());
  }

  /** An {@link UpgradeLayout}, with its attributes sorted. */
  public record Open(
      List<String> results, List<String> sources, List<String> inputs, String digest, int since) {
    public Open {
      results = sorted(results);
      sources = sorted(sources);
      inputs = sorted(inputs);
    }

    /** As yet without a digest and a revision. */
    static Open of(Upgrade upgrade) {
      return new Open(
          attributesOf(upgrade.results()),
          attributesOf(upgrade.sources()),
          attributesOf(upgrade.inputs()),
          "",
          0);
    }

    public UpgradeLayout layout() {
      return new UpgradeLayout(results, sources, inputs, digest, since);
    }
  }

  private static List<String> attributesOf(List<Field> fields) {
    return fields.stream().map(Field::attribute).toList();
  }

  private static List<String> sorted(List<String> names) {
    return names.stream().sorted().toList();
  }
}
