package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.rows.ItemSize;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Refuses what DynamoDB would in a field that is named like an index's key, also where the row is
 * not meant for that index.
 */
final class IndexedFields {
  private IndexedFields() {}

  static void check(Layout layout, WriteSet writes) {
    for (IndexLayout index : layout.indexes()) {
      for (RowWrite row : writes.all()) {
        index.partition().forEach(key -> check(row, key.name(), index, ItemSize.MAX_PARTITION_KEY));
        index.sort().forEach(key -> check(row, key.name(), index, ItemSize.MAX_SORT_KEY));
      }
    }
  }

  private static void check(RowWrite row, String attribute, IndexLayout index, int limit) {
    AttributeValue value = row.item().get(attribute);
    if (value == null || (value.s() == null && value.b() == null)) {
      return;
    }
    int bytes = SdkForm.INSTANCE.size(value);
    if ((bytes > 0 && bytes <= limit)
        || (row.kind() != RowWrite.Kind.PUT
            && row.changes().stream().noneMatch(change -> change.attribute().equals(attribute)))) {
      return;
    }
    String message =
        "%s of %s would be %d bytes. An attribute of that name is a key of index %s, so DynamoDB takes 1 to %d"
            .formatted(attribute, row.owner(), bytes, index.name(), limit);
    throw bytes == 0 ? new KeyException(message) : new TooLargeException(message);
  }
}
