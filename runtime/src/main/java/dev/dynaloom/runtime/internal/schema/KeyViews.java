package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.key.KeyException;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Serves a bean that has properties for its own key attributes and type attribute. */
public final class KeyViews {
  private KeyViews() {}

  /**
   * The main row that a value would have. The map that it is read from may be another of its rows,
   * or have no keys yet, or keys from before a change.
   */
  public static Map<String, AttributeValue> of(
      Schema schema, Mapping<?, ?, ?, ?> mapping, Map<String, AttributeValue> value) {
    Binding binding = schema.binding(mapping.type());
    Map<String, AttributeValue> fields = binding.completeNarrow(value);
    fields.keySet().retainAll(binding.type().attributes());
    try {
      return binding.rows().of(fields, "").get(0).item();
    } catch (KeyException foreign) {
      // Another program's value that no template can hold still has the keys of its row.
      return value;
    }
  }
}
