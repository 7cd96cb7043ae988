package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.Digests;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Shows which of an upgrade's attributes a writer without the upgrade has changed. */
record UpgradeDigest(String sources, String inputs, String results) {
  private static final int PART_BYTES = 6;
  private static final int PART_LENGTH = 8;
  private static final UpgradeDigest OF_NOTHING_KNOWN = new UpgradeDigest("", "", "");

  static UpgradeDigest of(
      Map<String, AttributeValue> sources,
      Map<String, AttributeValue> inputs,
      Map<String, AttributeValue> results) {
    return new UpgradeDigest(part(sources), part(inputs), part(results));
  }

  static UpgradeDigest in(AttributeValue stored) {
    String text = stored.s();
    return text == null || text.length() != 3 * PART_LENGTH
        ? OF_NOTHING_KNOWN
        : new UpgradeDigest(
            text.substring(0, PART_LENGTH),
            text.substring(PART_LENGTH, 2 * PART_LENGTH),
            text.substring(2 * PART_LENGTH));
  }

  AttributeValue stored() {
    return AttributeValues.string(sources + inputs + results);
  }

  boolean hasOldFormOf(UpgradeDigest now) {
    return sources.equals(now.sources) && inputs.equals(now.inputs);
  }

  /** Whoever has changed a result knows the new form, and so an input's change is of that form. */
  boolean vouchesForResultsOf(UpgradeDigest now) {
    return sources.equals(now.sources)
        && (inputs.equals(now.inputs) || !results.equals(now.results));
  }

  private static String part(Map<String, AttributeValue> attributes) {
    byte[] hash =
        Digests.sha256().digest(Comparisons.canonical(attributes).getBytes(StandardCharsets.UTF_8));
    return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(hash, PART_BYTES));
  }
}
