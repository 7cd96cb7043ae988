package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.StoredText;
import dev.dynaloom.internal.key.TextStyle;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkNumber;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The codecs of the types that the Enhanced Client stores or reads otherwise than {@link Codecs}.
 */
public final class EnhancedCodecs {
  public static final Codec<String> STRING =
      new LenientCodec<>(
          Codecs.STRING,
          AttributeValue.Type.S,
          stored ->
              stored.type() == AttributeValue.Type.NUL
                  ? stored
                  : AttributeValues.string(asText(stored)));
  public static final Codec<Boolean> BOOLEAN =
      new LenientCodec<>(Codecs.BOOLEAN, AttributeValue.Type.BOOL, EnhancedCodecs::asBoolean);

  public static final NumberCodec<Byte> BYTE = Codecs.BYTE.enhanced();
  public static final NumberCodec<Short> SHORT = Codecs.SHORT.enhanced();
  public static final NumberCodec<Integer> INT = Codecs.INT.enhanced();
  public static final NumberCodec<Long> LONG = Codecs.LONG.enhanced();
  public static final NumberCodec<BigInteger> BIG_INTEGER = Codecs.BIG_INTEGER.enhanced();
  public static final NumberCodec<Float> FLOAT = Codecs.FLOAT.enhanced();
  public static final NumberCodec<Double> DOUBLE = Codecs.DOUBLE.enhanced();
  public static final NumberCodec<BigDecimal> BIG_DECIMAL = Codecs.BIG_DECIMAL.enhanced();

  public static final Codec<UUID> UUID = text(UUID.class, StoredText.UUID);
  public static final Codec<Instant> INSTANT = text(Instant.class, StoredText.INSTANT);
  public static final Codec<LocalDate> LOCAL_DATE = text(LocalDate.class, StoredText.LOCAL_DATE);
  public static final Codec<LocalTime> LOCAL_TIME = text(LocalTime.class, StoredText.LOCAL_TIME);
  public static final Codec<LocalDateTime> LOCAL_DATE_TIME =
      text(LocalDateTime.class, StoredText.LOCAL_DATE_TIME);
  public static final Codec<YearMonth> YEAR_MONTH = text(YearMonth.class, StoredText.YEAR_MONTH);

  private static final int NANO_DIGITS = 9;

  private EnhancedCodecs() {}

  public static <E> Codec<List<E>> listOf(Codec<E> element) {
    return new ListCodec<>(element, true);
  }

  /** A set has no repeats, so a collection with some would not come back. */
  public static <E> Codec<Collection<E>> collection(Codec<Set<E>> set) {
    return ConvertedCodec.of(
        set,
        members -> members,
        elements -> {
          Set<E> members = new LinkedHashSet<>(elements);
          if (members.size() < elements.size()) {
            throw new CodecException(
                "a Collection is stored as a set, and this one has an element twice");
          }
          return members;
        },
        false);
  }

  /** A nested bean whose absent fields are stored as NULL. */
  public static <V> Codec<V> padded(StructureCodec<V> bean) {
    return new PaddedCodec<>(bean);
  }

  /** An enum is stored as its {@code toString}. */
  public static <E extends Enum<E>> Codec<E> enumOf(E[] constants) {
    Map<String, String> texts = new HashMap<>();
    for (E constant : constants) {
      if (texts.containsValue(constant.toString())) {
        throw new IllegalStateException(
            "Two constants of "
                + constant.getDeclaringClass().getName()
                + " would be stored as "
                + constant);
      }
      texts.put(constant.name(), constant.toString());
    }
    return new EnumCodec<>(constants, texts);
  }

  /** Takes an {@code AttributeConverter} and its two methods, and the type of a key attribute. */
  public static <C, V> Codec<V> convertedBy(
      C converter,
      BiFunction<C, V, AttributeValue> write,
      BiFunction<C, AttributeValue, V> read,
      @Nullable AttributeType keyType) {
    return new ForeignCodec<>(
        converter.getClass().getSimpleName(),
        value -> write.apply(converter, value),
        stored -> read.apply(converter, stored),
        keyType);
  }

  /** The key of a map is named by its {@code toString}, as are the two below. */
  public static Codec<Float> floatKey(Codec<String> text) {
    return ConvertedCodec.of(text, Float::valueOf, Object::toString, true);
  }

  public static Codec<Double> doubleKey(Codec<String> text) {
    return ConvertedCodec.of(text, Double::valueOf, Object::toString, true);
  }

  public static Codec<BigDecimal> decimalKey(Codec<String> text) {
    return ConvertedCodec.of(text, BigDecimal::new, Object::toString, true);
  }

  public static Codec<byte[]> bytesKey(Codec<String> text) {
    return ConvertedCodec.of(
        text, Base64.getDecoder()::decode, Base64.getEncoder()::encodeToString, true);
  }

  public static Codec<Duration> seconds(Codec<BigDecimal> number) {
    return ConvertedCodec.of(
        number,
        seconds -> {
          BigDecimal whole = seconds.setScale(0, RoundingMode.FLOOR);
          return Duration.ofSeconds(
              whole.longValueExact(),
              seconds.subtract(whole).movePointRight(NANO_DIGITS).longValueExact());
        },
        duration ->
            BigDecimal.valueOf(duration.getSeconds())
                .add(BigDecimal.valueOf(duration.getNano(), NANO_DIGITS)),
        false);
  }

  /** What is no language tag is read as far as it is one. */
  public static Codec<Locale> languageTag(Codec<String> text) {
    return ConvertedCodec.of(text, Locale::forLanguageTag, Locale::toLanguageTag, true);
  }

  public static Codec<CharSequence> charSequence(Codec<String> text) {
    return ConvertedCodec.of(text, string -> string, CharSequence::toString, false);
  }

  public static Codec<StringBuilder> stringBuilder(Codec<String> text) {
    return ConvertedCodec.of(text, StringBuilder::new, StringBuilder::toString, false);
  }

  @SuppressWarnings("JdkObsolete") // Users' classes have them.
  public static Codec<StringBuffer> stringBuffer(Codec<String> text) {
    return ConvertedCodec.of(text, StringBuffer::new, StringBuffer::toString, false);
  }

  public static Codec<char[]> chars(Codec<String> text) {
    return ConvertedCodec.of(text, String::toCharArray, String::new, false);
  }

  public static Codec<AtomicBoolean> atomicBoolean(Codec<Boolean> flag) {
    return ConvertedCodec.of(flag, AtomicBoolean::new, AtomicBoolean::get, false);
  }

  public static Codec<AtomicInteger> atomicInteger(Codec<Integer> number) {
    return ConvertedCodec.of(number, AtomicInteger::new, AtomicInteger::get, false);
  }

  public static Codec<AtomicLong> atomicLong(Codec<Long> number) {
    return ConvertedCodec.of(number, AtomicLong::new, AtomicLong::get, false);
  }

  public static Codec<SdkNumber> sdkNumber(Codec<BigDecimal> number) {
    return ConvertedCodec.of(
        number,
        decimal -> SdkNumber.fromString(decimal.toPlainString()),
        value -> new BigDecimal(value.stringValue()),
        false);
  }

  private static <V> Codec<V> text(Class<V> type, StoredText kind) {
    return new TextCodec<>(type, kind, TextStyle.ENHANCED);
  }

  /** DynamoDBMapper stored 0 and 1. */
  private static AttributeValue asBoolean(AttributeValue stored) {
    boolean yes = "1".equals(stored.n()) || "true".equals(stored.s());
    return yes || "0".equals(stored.n()) || "false".equals(stored.s())
        ? AttributeValues.bool(yes)
        : stored;
  }

  private static String asText(AttributeValue stored) {
    return switch (stored.type()) {
      case B -> Base64.getEncoder().encodeToString(stored.b().asByteArrayUnsafe());
      case L, SS, NS, BS ->
          AttributeValues.elements(stored).stream().map(EnhancedCodecs::asText).toList().toString();
      case M -> {
        Map<String, String> entries = new LinkedHashMap<>();
        stored.m().forEach((name, value) -> entries.put(name, asText(value)));
        yield entries.toString();
      }
      default -> String.valueOf(SdkForm.INSTANCE.text(stored));
    };
  }
}
