package dev.dynaloom.runtime.internal.attribute;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.rows.ItemSize;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Lets the rows of a value be made of the SDK's attribute values. */
public final class SdkForm implements AttributeForm<AttributeValue> {
  public static final SdkForm INSTANCE = new SdkForm();

  private static final long MAX_BYTES_PER_CHAR = 3;
  private static final long MAX_NUMBER_BYTES = 22;

  private SdkForm() {}

  @Override
  public @Nullable String text(AttributeValue value) {
    return switch (value.type()) {
      case S -> value.s();
      case N -> value.n();
      case B -> HexFormat.of().formatHex(value.b().asByteArrayUnsafe());
      case BOOL -> value.bool().toString();
      case NUL -> null;
      default -> "";
    };
  }

  @Override
  public AttributeValue scalar(AttributeType type, String text) {
    return switch (type) {
      case S -> AttributeValues.string(text);
      case N -> AttributeValues.number(text);
      case B -> AttributeValue.fromB(SdkBytes.fromByteArrayUnsafe(HexFormat.of().parseHex(text)));
      case BOOL -> AttributeValue.fromBool(Boolean.parseBoolean(text));
    };
  }

  @Override
  public AttributeValue list(List<AttributeValue> elements) {
    return AttributeValues.list(elements);
  }

  @Override
  public List<AttributeValue> members(AttributeValue value) {
    return AttributeValues.elements(value);
  }

  @Override
  public int size(AttributeValue value) {
    return switch (value.type()) {
      case S -> Text.bytes(value.s());
      case N -> ItemSize.ofNumber(value.n());
      case B -> value.b().asByteArrayUnsafe().length;
      case M ->
          ItemSize.DOCUMENT + ItemSize.ELEMENT * value.m().size() + ItemSize.of(value.m(), this);
      case L -> ItemSize.DOCUMENT + ItemSize.ELEMENT * value.l().size() + sizeOfAll(value.l());
      case SS, NS, BS -> sizeOfAll(AttributeValues.elements(value));
      default -> ItemSize.FLAG;
    };
  }

  /** At least {@link ItemSize#of} these attributes, without a look at their text. */
  public static long sizeAtMost(Map<String, AttributeValue> attributes) {
    long[] size = {0};
    attributes.forEach(
        (name, value) ->
            size[0] += MAX_BYTES_PER_CHAR * name.length() + ItemSize.ELEMENT + sizeAtMost(value));
    return size[0];
  }

  private static long sizeAtMost(AttributeValue value) {
    return switch (value.type()) {
      case S -> MAX_BYTES_PER_CHAR * value.s().length();
      case N -> MAX_NUMBER_BYTES;
      case M -> ItemSize.DOCUMENT + sizeAtMost(value.m());
      case L -> {
        long size = ItemSize.DOCUMENT;
        for (int i = 0; i < value.l().size(); i++) {
          size += ItemSize.ELEMENT + sizeAtMost(value.l().get(i));
        }
        yield size;
      }
      default -> INSTANCE.size(value);
    };
  }

  private int sizeOfAll(List<AttributeValue> values) {
    int size = 0;
    for (AttributeValue value : values) {
      size += size(value);
    }
    return size;
  }
}
