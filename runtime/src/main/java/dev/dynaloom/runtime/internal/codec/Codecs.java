package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.Converter;
import dev.dynaloom.internal.key.StoredText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/**
 * The codec of every supported type. The scalars share a few classes and use no lambdas, since each
 * of those would add to a cold start.
 */
public final class Codecs {
  public static final Codec<String> STRING = new StringCodec();
  public static final Codec<Boolean> BOOLEAN = new BooleanCodec();
  public static final Codec<byte[]> BYTES = new BytesCodec();

  public static final NumberCodec<Byte> BYTE = NumberCodec.of(Byte.class, NumberCodec.Kind.BYTE);
  public static final NumberCodec<Short> SHORT =
      NumberCodec.of(Short.class, NumberCodec.Kind.SHORT);
  public static final NumberCodec<Integer> INT =
      NumberCodec.of(Integer.class, NumberCodec.Kind.INT);
  public static final NumberCodec<Long> LONG = NumberCodec.of(Long.class, NumberCodec.Kind.LONG);
  public static final NumberCodec<BigInteger> BIG_INTEGER =
      NumberCodec.of(BigInteger.class, NumberCodec.Kind.BIG_INTEGER);
  public static final NumberCodec<Float> FLOAT =
      NumberCodec.of(Float.class, NumberCodec.Kind.FLOAT);
  public static final NumberCodec<Double> DOUBLE =
      NumberCodec.of(Double.class, NumberCodec.Kind.DOUBLE);
  public static final NumberCodec<BigDecimal> BIG_DECIMAL =
      NumberCodec.of(BigDecimal.class, NumberCodec.Kind.BIG_DECIMAL);
  public static final NumberCodec<Year> YEAR = NumberCodec.of(Year.class, NumberCodec.Kind.YEAR);

  /** The form in which DynamoDB reads an expiry. It drops any fraction of a second. */
  public static final Codec<Instant> EPOCH_SECONDS =
      NumberCodec.of(Instant.class, NumberCodec.Kind.EPOCH_SECONDS);

  public static final Codec<Character> CHAR = new TextCodec<>(Character.class, StoredText.CHAR);
  public static final Codec<UUID> UUID = new TextCodec<>(UUID.class, StoredText.UUID);
  public static final Codec<Instant> INSTANT = new TextCodec<>(Instant.class, StoredText.INSTANT);
  public static final Codec<LocalDate> LOCAL_DATE =
      new TextCodec<>(LocalDate.class, StoredText.LOCAL_DATE);
  public static final Codec<LocalTime> LOCAL_TIME =
      new TextCodec<>(LocalTime.class, StoredText.LOCAL_TIME);
  public static final Codec<LocalDateTime> LOCAL_DATE_TIME =
      new TextCodec<>(LocalDateTime.class, StoredText.LOCAL_DATE_TIME);
  public static final Codec<OffsetDateTime> OFFSET_DATE_TIME =
      new TextCodec<>(OffsetDateTime.class, StoredText.OFFSET_DATE_TIME);
  public static final Codec<OffsetTime> OFFSET_TIME =
      new TextCodec<>(OffsetTime.class, StoredText.OFFSET_TIME);
  public static final Codec<ZonedDateTime> ZONED_DATE_TIME =
      new TextCodec<>(ZonedDateTime.class, StoredText.ZONED_DATE_TIME);
  public static final Codec<Duration> DURATION =
      new TextCodec<>(Duration.class, StoredText.DURATION);
  public static final Codec<Period> PERIOD = new TextCodec<>(Period.class, StoredText.PERIOD);
  public static final Codec<YearMonth> YEAR_MONTH =
      new TextCodec<>(YearMonth.class, StoredText.YEAR_MONTH);
  public static final Codec<MonthDay> MONTH_DAY =
      new TextCodec<>(MonthDay.class, StoredText.MONTH_DAY);
  public static final Codec<ZoneId> ZONE_ID = new TextCodec<>(ZoneId.class, StoredText.ZONE_ID);
  public static final Codec<ZoneOffset> ZONE_OFFSET =
      new TextCodec<>(ZoneOffset.class, StoredText.ZONE_OFFSET);

  private Codecs() {}

  /** Takes the name and the stored name of each constant for which they differ. */
  @SafeVarargs
  public static <E extends Enum<E>> Codec<E> enumOf(
      E[] constants, Map.Entry<String, String>... renamed) {
    Map<String, String> storedNames = new HashMap<>();
    for (Map.Entry<String, String> names : renamed) {
      storedNames.put(names.getKey(), names.getValue());
    }
    return new EnumCodec<>(constants, storedNames);
  }

  public static <E> Codec<List<E>> listOf(Codec<E> element) {
    return new ListCodec<>(element, false);
  }

  /** An element of a list, or a value of a map, that may be null. */
  public static <E> Codec<E> orNull(Codec<E> element) {
    return new NullableCodec<>(element);
  }

  public static <E> Codec<Set<E>> setOf(Codec<E> element) {
    return new SetCodec<>(element);
  }

  public static <K, V> Codec<Map<K, V>> mapOf(Codec<K> key, Codec<V> value) {
    return new MapCodec<>(key, value);
  }

  /** A record that is stored as its one component. The class settles an overloaded constructor. */
  public static <V, S> Codec<V> wrapper(
      Class<V> type, Codec<S> component, Function<S, V> wrap, Function<V, S> unwrap) {
    return ConvertedCodec.of(component, wrap, unwrap, false);
  }

  public static <V, S> Codec<V> converted(Codec<S> stored, Converter<V, S> converter) {
    return new ConvertedCodec<>(stored, converter, true);
  }

  /** A sealed type without variants, to which {@link SealedCodec#or} adds them. */
  public static <V> SealedCodec<V> sealed(Class<V> type) {
    return new SealedCodec<>(type, List.of());
  }
}
