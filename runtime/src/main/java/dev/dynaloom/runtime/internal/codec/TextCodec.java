package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.StoredText;
import dev.dynaloom.internal.key.TextStyle;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a value as its text. */
final class TextCodec<V> extends Codec<V> {
  private final Class<V> type;
  private final StoredText kind;
  private final TextStyle style;

  TextCodec(Class<V> type, StoredText kind) {
    this(type, kind, TextStyle.SORTED);
  }

  TextCodec(Class<V> type, StoredText kind, TextStyle style) {
    this.type = type;
    this.kind = kind;
    this.style = style;
  }

  @Override
  AttributeValue encode(V value, int depth) {
    String text = style.format(kind, value);
    return AttributeValues.string(kind == StoredText.CHAR ? StringCodec.wellFormed(text) : text);
  }

  @Override
  V decode(AttributeValue stored) {
    String text = stored.s();
    if (text == null) {
      throw CodecException.expected(kind.expected(), stored);
    }
    try {
      return type.cast(style == TextStyle.ENHANCED ? parseLeniently(text) : kind.parse(text));
    } catch (IllegalArgumentException | DateTimeException e) {
      throw CodecException.expected(kind.expected(), stored);
    }
  }

  @Override
  AttributeValue literal(String text) {
    return encode(type.cast(kind == StoredText.UUID ? UUID.fromString(text) : kind.parse(text)), 0);
  }

  @Override
  AttributeType scalarType() {
    return AttributeType.S;
  }

  @Override
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    String text = value.s();
    return switch (kind) {
      case CHAR, MONTH_DAY -> List.of(value);
      case UUID -> List.of(value, AttributeValues.string(text.toUpperCase(Locale.ROOT)));
      case ZONE_ID -> text.contains("/") ? List.of(value) : null;
      case LOCAL_DATE, YEAR_MONTH -> Character.isDigit(text.charAt(0)) ? List.of(value) : null;
      default -> null;
    };
  }

  /** The Enhanced Client also reads a UUID without the leading zeros of its groups. */
  @Override
  @Nullable Expr unusual(Path path) {
    return kind == StoredText.UUID && style == TextStyle.ENHANCED
        ? new Expr.Has(path, true).and(new Expr.Exceeds(path, StoredText.UUID_LENGTH - 1).negate())
        : null;
  }

  @Override
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    conditions.add(
        kind.isOrderedTime() ? times(path).mayBe(sortable(value).s()) : Expr.isPresent(path));
  }

  @Override
  @Nullable Expr surely(Path path, When.Operator side, AttributeValue value) {
    if (kind.isOrderedTime()) {
      return times(path).surely(side, sortable(value).s());
    }
    // Upper case sorts first.
    return new Expr.Compare(
        path,
        side,
        kind == StoredText.UUID && side == When.Operator.LT
            ? AttributeValues.string(value.s().toUpperCase(Locale.ROOT))
            : value);
  }

  @Override
  AttributeValue sortable(AttributeValue stored) {
    AttributeValue read = reread(stored);
    return style == TextStyle.SORTED ? read : new TextCodec<>(type, kind).reread(read);
  }

  @Override
  @Nullable Expr plainTime(Path path) {
    return times(path).plain();
  }

  private StoredTimes times(Path path) {
    return new StoredTimes(path, kind, style == TextStyle.MILLIS);
  }

  private Object parseLeniently(String text) {
    if (kind == StoredText.UUID) {
      return UUID.fromString(text);
    }
    boolean dateAlone = kind == StoredText.LOCAL_DATE_TIME && text.indexOf(':') < 0;
    return dateAlone ? LocalDate.parse(text).atStartOfDay() : kind.parse(text);
  }
}
