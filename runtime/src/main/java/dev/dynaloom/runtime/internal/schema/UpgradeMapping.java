package dev.dynaloom.runtime.internal.schema;

import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A user's upgrade, in terms of attributes. What its methods throw names the converter. */
public interface UpgradeMapping {
  /** The attributes of the new form that the row's old form gives. */
  Map<String, AttributeValue> fromStored(Map<String, AttributeValue> row);

  /** The attributes of the old form that the value's new form gives. */
  Map<String, AttributeValue> toStored(Map<String, AttributeValue> value);

  /** The value's new form as {@link #fromStored} would spell it. */
  Map<String, AttributeValue> rewritten(Map<String, AttributeValue> value);

  /** Whether the row has all that the new form requires. */
  boolean readsNewForm(Map<String, AttributeValue> row);

  /** The attributes that the old form assumes where a row lacks them. */
  Map<String, AttributeValue> defaults();
}
