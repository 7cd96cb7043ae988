package dev.dynaloom.tools.internal.importer;

import java.util.Map;

/**
 * A varying piece of a key.
 *
 * @param prefix the last fixed word before it, or empty
 * @param hint what the key's name calls it, or empty
 * @param texts its text in each row that has the key
 */
record KeyValue(String attribute, String prefix, String hint, Map<SourceRow, String> texts) {
  String first() {
    return texts.values().iterator().next();
  }

  @Override
  public String toString() {
    return attribute + "'s " + Wording.quoted(first());
  }
}
