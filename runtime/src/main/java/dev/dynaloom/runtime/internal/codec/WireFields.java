package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.wire.WireRow;
import dev.dynaloom.runtime.internal.wire.WireValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a field from a response's bytes. The commonest types, in their plainest form, skip the
 * SDK's values. All else goes to the field's codec, so no rule and no message is here.
 */
final class WireFields {
  private WireFields() {}

  /** As {@link StoredField#readNullable}. */
  @SuppressWarnings("unchecked") // Each short cut gives the type of the codec that it stands for.
  static <V> @Nullable V read(StoredField<V> field, WireRow row) {
    long node = row.nodeOf(field.attribute());
    if (node == WireRow.NO_NODE) {
      return null;
    }
    Object ordinary = ordinary(field, row.source(), node);
    return ordinary != null ? (V) ordinary : field.unlessAbsent(row.source().value(node));
  }

  private static @Nullable Object ordinary(StoredField<?> field, WireValues values, long node) {
    Codec<?> codec = field.codec();
    if (codec == Codecs.STRING) {
      return values.string(node);
    }
    if (codec == Codecs.LONG) {
      long whole = values.whole(node);
      return whole == WireValues.NOT_WHOLE ? null : Long.valueOf(whole);
    }
    if (codec == Codecs.INT) {
      long whole = values.whole(node);
      return whole != (int) whole ? null : Integer.valueOf((int) whole);
    }
    if (codec == Codecs.BIG_DECIMAL) {
      return values.decimal(node);
    }
    if (codec == Codecs.INSTANT) {
      return values.instant(node);
    }
    try {
      return records(codec, values, node);
    } catch (RuntimeException e) {
      throw CodecException.within(field.attribute(), e);
    }
  }

  private static @Nullable Object records(Codec<?> codec, WireValues values, long node) {
    if (codec instanceof StructureCodec<?> record) {
      WireRow map = values.map(node);
      return map == null ? null : record.read(map);
    }
    return codec instanceof ListCodec<?> list && list.elements() instanceof StructureCodec<?> record
        ? list(record, values, node)
        : null;
  }

  private static <E> @Nullable List<E> list(
      StructureCodec<E> record, WireValues values, long node) {
    int size = values.mapsIn(node);
    if (size < 0) {
      return null;
    }
    List<E> elements = new ArrayList<>(size);
    try {
      while (elements.size() < size) {
        elements.add(record.read(values.mapIn(node, elements.size())));
      }
    } catch (RuntimeException e) {
      throw CodecException.atIndex(elements.size(), e);
    }
    return elements;
  }
}
