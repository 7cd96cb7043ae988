package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.rows.ItemMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The attributes of an item or of a nested value that is being written. */
public final class AttributeMap extends ItemMap<AttributeValue> implements ItemMap.Fields {
  private final int depth;

  AttributeMap(int capacity, int depth) {
    super(capacity);
    this.depth = depth;
  }

  /** The number of lists and maps around these attributes, not counting the item. */
  int depth() {
    return depth;
  }
}
