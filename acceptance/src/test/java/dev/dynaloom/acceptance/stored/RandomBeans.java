package dev.dynaloom.acceptance.stored;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;

/** Fills any bean with values that the Enhanced Client can store and read back. */
record RandomBeans(Random random) {
  private static final int DEEPEST = 2;

  /** Leaves about one property in six null, apart from those that are named. */
  <T> T bean(Class<T> type, String... required) {
    return type.cast(bean(type, Set.copyOf(List.of(required)), 0));
  }

  private Object bean(Class<?> type, Set<String> required, int depth) {
    try {
      Object bean = type.getConstructor().newInstance();
      for (Method setter :
          Stream.of(type.getMethods())
              .filter(method -> method.getName().startsWith("set"))
              .sorted(Comparator.comparing(Method::getName))
              .toList()) {
        Class<?> property = setter.getParameterTypes()[0];
        boolean wanted =
            property.isPrimitive()
                || required.contains(setter.getName().substring(3))
                || random.nextInt(6) > 0;
        if (wanted && (property != Spot.class || depth < DEEPEST)) {
          Object value = value(setter.getGenericParameterTypes()[0], depth);
          setter.invoke(
              bean,
              setter.getName().matches("set(Converted|Due)")
                  ? Instant.ofEpochMilli(random.nextInt(5))
                  : value);
        }
      }
      return bean;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  private Object value(Type type, int depth) {
    if (type instanceof ParameterizedType generic) {
      return collection((Class<?>) generic.getRawType(), generic.getActualTypeArguments(), depth);
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isEnum()) {
      return pick(plain.getEnumConstants());
    }
    // The Enhanced Client reads a bean whose properties are all null as null.
    return plain == Spot.class
        ? bean(plain, Set.of("Name"), depth + 1)
        : scalar(plain.getSimpleName());
  }

  private Object collection(Class<?> kind, Type[] arguments, int depth) {
    if (kind == Map.class) {
      Map<Object, Object> map = new HashMap<>();
      for (int i = random.nextInt(3); i > 0; i--) {
        map.put(value(arguments[0], depth), element(arguments[1], depth));
      }
      return map;
    }
    if (kind == List.class) {
      return new ArrayList<>(
          Stream.generate(() -> element(arguments[0], depth)).limit(random.nextInt(4)).toList());
    }
    return Stream.generate(() -> value(arguments[0], depth))
        .limit(1 + random.nextInt(3))
        .collect(Collectors.toSet());
  }

  /** Of all elements, the Enhanced Client can write only a string as null. */
  private Object element(Type type, int depth) {
    return type == String.class && random.nextInt(4) == 0 ? null : value(type, depth);
  }

  @SuppressWarnings({
    "UnnecessaryStringBuilder",
    "JdkObsolete"
  }) // They are among the types under test.
  private Object scalar(String type) {
    return switch (type) {
      case "String", "CharSequence" -> text();
      case "StringBuilder" -> new StringBuilder(text());
      case "StringBuffer" -> new StringBuffer(text());
      case "char[]" -> text().toCharArray();
      case "Character" -> pick('a', 'ß', '#');
      case "Boolean", "boolean" -> random.nextBoolean();
      case "AtomicBoolean" -> new AtomicBoolean(random.nextBoolean());
      case "Byte" -> (byte) random.nextInt();
      case "Short" -> (short) random.nextInt();
      case "Integer", "int" -> random.nextInt();
      case "Long" -> random.nextLong();
      case "AtomicInteger" -> new AtomicInteger(random.nextInt());
      case "AtomicLong" -> new AtomicLong(random.nextLong());
      case "BigInteger" -> new BigInteger(100, random);
      case "Float" -> pick(random.nextFloat(), 1e20f, -3f);
      case "Double" -> decimal();
      case "BigDecimal" -> BigDecimal.valueOf(random.nextLong(), random.nextInt(9));
      case "SdkNumber" -> SdkNumber.fromDouble(decimal());
      case "UUID" -> new UUID(random.nextLong(), random.nextLong());
      case "byte[]" -> bytes();
      case "ByteBuffer" -> ByteBuffer.wrap(bytes());
      case "SdkBytes" -> SdkBytes.fromByteArray(bytes());
      case "URI" -> URI.create(pick("urn:a:b", "../up?x=%20", "https://example.com/"));
      case "URL" -> url();
      case "Locale" -> pick(Locale.UK, Locale.ROOT, Locale.forLanguageTag("zh-Hant-TW"));
      case "OptionalInt" -> pick(OptionalInt.empty(), OptionalInt.of(random.nextInt()));
      case "OptionalLong" -> pick(OptionalLong.empty(), OptionalLong.of(random.nextLong()));
      case "OptionalDouble" -> pick(OptionalDouble.empty(), OptionalDouble.of(decimal()));
      default -> time(type);
    };
  }

  /** Times are close together, and often round, since their text then has fewer digits. */
  private Object time(String type) {
    LocalDateTime time =
        LocalDateTime.of(
            2025,
            3,
            pick(1, 2),
            10,
            pick(0, 1),
            pick(0, 0, 30),
            pick(0, 250_000_000, 250_100_000, 250_100_007));
    return switch (type) {
      case "Instant" -> time.toInstant(ZoneOffset.UTC);
      case "LocalDate" -> time.toLocalDate().plusDays(random.nextInt(9));
      case "LocalTime" -> time.toLocalTime();
      case "LocalDateTime" -> time;
      case "OffsetDateTime" -> time.atOffset(ZoneOffset.ofHours(pick(0, -5)));
      case "ZonedDateTime" -> time.atZone(ZoneId.of("Europe/Paris"));
      case "Duration" -> Duration.ofSeconds(pick(-2, -1, 0, 90), pick(0, 1, 500_000_000));
      case "Period" -> Period.of(pick(0, 1), -2, pick(0, 40));
      case "MonthDay" -> MonthDay.from(time);
      case "ZoneId" -> ZoneId.of(pick("UTC", "Asia/Tokyo", "+02:00"));
      case "ZoneOffset" -> ZoneOffset.ofHours(pick(0, 9));
      default -> throw new IllegalArgumentException(type);
    };
  }

  private String text() {
    return pick("a", "Zoë #1", "\uD83D\uDE00", "007");
  }

  /** JDK 17 prints the second with more digits than it needs. */
  private double decimal() {
    return pick(random.nextGaussian(), Double.parseDouble("2e23"), 1.0, 1e-7);
  }

  private byte[] bytes() {
    return pick(new byte[] {0}, new byte[] {-1, 2});
  }

  /** It has no host, which its equals would look up. */
  private URL url() {
    try {
      return URI.create("file:/" + random.nextInt(9)).toURL();
    } catch (MalformedURLException e) {
      throw new IllegalStateException(e);
    }
  }

  @SafeVarargs
  private <T> T pick(T... options) {
    return options[random.nextInt(options.length)];
  }
}
