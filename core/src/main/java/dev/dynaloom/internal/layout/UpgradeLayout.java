package dev.dynaloom.internal.layout;

import java.util.List;
import java.util.stream.Stream;

/**
 * Fields that are stored in an old form and a new one, until the upgrade is finished.
 *
 * @param results the attributes that the converter makes of the old form
 * @param sources the attributes that only the old form has
 * @param inputs the attributes that both forms have
 * @param digest the attribute that holds a digest of both forms
 * @param since the revision that added it. A row stamped below may have stale results, or none
 */
public record UpgradeLayout(
    List<String> results, List<String> sources, List<String> inputs, String digest, int since) {

  public UpgradeLayout {
    results = List.copyOf(results);
    sources = List.copyOf(sources);
    inputs = List.copyOf(inputs);
  }

  /** The attributes of the old form. */
  public List<String> before() {
    return Stream.concat(sources.stream(), inputs.stream()).toList();
  }

  /** The attributes of the new form. */
  public List<String> now() {
    return Stream.concat(results.stream(), inputs.stream()).toList();
  }
}
