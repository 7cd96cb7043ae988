package dev.dynaloom.tools.internal.value;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.StoredText;
import dev.dynaloom.internal.key.TextStyle;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Scalar;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What generated code stores for a value that is given as text. */
public final class StoredForm {
  /** In the map of a sealed type's value, the entry that names the variant. */
  public static final String VARIANT = "_type";

  private StoredForm() {}

  /**
   * The value of a field of a scalar type.
   *
   * @param expiry whether this is the {@code @Ttl} field, whose time is stored in epoch seconds
   * @throws IllegalArgumentException if the text is no value of that type
   */
  public static Value.Simple of(Field field, FieldType.ScalarOf type, String text, boolean expiry) {
    Scalar scalar = type.scalar();
    Value.Simple stored = of(type, text);
    if (expiry && scalar == Scalar.INSTANT) {
      long seconds = Times.parseInstant(stored.text()).getEpochSecond();
      return new Value.Simple(AttributeType.N, Long.toString(seconds));
    }
    if (!field.numberAsString()) {
      return stored;
    }
    // As a string, a decimal keeps its scale.
    return new Value.Simple(
        AttributeType.S,
        scalar == Scalar.BIG_DECIMAL ? new BigDecimal(text).toPlainString() : stored.text());
  }

  /**
   * A scalar inside a collection. Bytes are given in hex.
   *
   * @throws IllegalArgumentException if the text is no value of that type
   */
  public static Value.Simple of(FieldType.ScalarOf type, String text) {
    try {
      return new Value.Simple(typeOf(type.scalar()), canonical(type.scalar(), type.style(), text));
    } catch (DateTimeException | ArithmeticException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** DynamoDB has no empty set and no set of booleans, so a list stands for those. */
  public static Value set(List<Value> members) {
    List<Value.Simple> distinct =
        members.stream().distinct().map(Value.Simple.class::cast).toList();
    return distinct.isEmpty() || distinct.get(0).type() == AttributeType.BOOL
        ? new Value.ListOf(List.copyOf(distinct))
        : new Value.SetOf(distinct);
  }

  /** Whether the value is stored by leaving its attribute out, as a required set that is empty. */
  public static boolean isOmitted(Field field, @Nullable Value value) {
    return field.required()
        && field.type().stored() instanceof FieldType.SetOf
        && new Value.ListOf(List.of()).equals(value);
  }

  private static AttributeType typeOf(Scalar scalar) {
    return switch (scalar) {
      case BOOLEAN -> AttributeType.BOOL;
      case BYTES -> AttributeType.B;
      case YEAR -> AttributeType.N;
      default -> scalar.isNumber() ? AttributeType.N : AttributeType.S;
    };
  }

  private static String canonical(Scalar scalar, TextStyle style, String text) {
    return switch (scalar) {
      case STRING, RAW, JSON -> text;

      case BOOLEAN -> ScalarType.BOOLEAN.canonical(text);
      case BYTE -> Byte.toString(decimal(text).byteValueExact());
      case SHORT -> Short.toString(decimal(text).shortValueExact());
      case INT, YEAR -> Integer.toString(decimal(text).intValueExact());
      case LONG -> Long.toString(decimal(text).longValueExact());
      case BIG_INTEGER -> decimal(text).toBigIntegerExact().toString();
      case FLOAT, DOUBLE, BIG_DECIMAL -> ScalarType.DECIMAL.canonical(text);
      case UUID -> ScalarType.UUID.canonical(text);
      case BYTES -> ScalarType.BINARY.canonical(text);
      default -> {
        StoredText form = StoredText.valueOf(scalar.name());
        yield style.format(form, form.parse(text));
      }
    };
  }

  private static BigDecimal decimal(String text) {
    return new BigDecimal(ScalarType.DECIMAL.canonical(text));
  }
}
