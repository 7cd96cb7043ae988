package dev.dynaloom.processor.internal.model;

import dev.dynaloom.internal.key.TextStyle;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.util.Comparator;
import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A way to store one of the JDK's or the SDK's types as a simpler one. The runtime has a method for
 * each.
 */
public enum Adapter {
  DATE("java.util.Date", Scalar.INSTANT, Use.ANYWHERE),
  CALENDAR("java.util.Calendar", Scalar.INSTANT, Use.ANYWHERE),
  BYTE_BUFFER("java.nio.ByteBuffer", Scalar.BYTES, Use.ANYWHERE),
  SDK_BYTES("software.amazon.awssdk.core.SdkBytes", Scalar.BYTES, Use.ANYWHERE),
  URI("java.net.URI", Scalar.STRING, Use.ANYWHERE),
  URL("java.net.URL", Scalar.STRING, Use.ANYWHERE),
  LOCALE("java.util.Locale", Scalar.STRING, Use.ANYWHERE),
  OPTIONAL_INT("java.util.OptionalInt", Scalar.INT, Use.ANYWHERE),
  OPTIONAL_LONG("java.util.OptionalLong", Scalar.LONG, Use.ANYWHERE),
  OPTIONAL_DOUBLE("java.util.OptionalDouble", Scalar.DOUBLE, Use.ANYWHERE),

  LANGUAGE_TAG("java.util.Locale", Scalar.STRING, Use.ENHANCED),
  CHAR_SEQUENCE("java.lang.CharSequence", Scalar.STRING, Use.ENHANCED),
  STRING_BUILDER("java.lang.StringBuilder", Scalar.STRING, Use.ENHANCED),
  STRING_BUFFER("java.lang.StringBuffer", Scalar.STRING, Use.ENHANCED),
  CHARS("char[]", Scalar.STRING, Use.ENHANCED),
  ATOMIC_BOOLEAN("java.util.concurrent.atomic.AtomicBoolean", Scalar.BOOLEAN, Use.ENHANCED),
  ATOMIC_INTEGER("java.util.concurrent.atomic.AtomicInteger", Scalar.INT, Use.ENHANCED),
  ATOMIC_LONG("java.util.concurrent.atomic.AtomicLong", Scalar.LONG, Use.ENHANCED),
  SDK_NUMBER("software.amazon.awssdk.core.SdkNumber", Scalar.BIG_DECIMAL, Use.ENHANCED),
  SECONDS("java.time.Duration", Scalar.BIG_DECIMAL, Use.ENHANCED_VALUE),
  FLOAT_KEY("java.lang.Float", Scalar.STRING, Use.ENHANCED_KEY),
  DOUBLE_KEY("java.lang.Double", Scalar.STRING, Use.ENHANCED_KEY),
  DECIMAL_KEY("java.math.BigDecimal", Scalar.STRING, Use.ENHANCED_KEY),
  BYTES_KEY("byte[]", Scalar.STRING, Use.ENHANCED_KEY),

  /** A {@code Collection}, as a set. */
  COLLECTION,
  /** An enum, as its own {@code toString}. */
  ENUM_OF,
  /** Any type, by one of the Enhanced Client's converters. */
  CONVERTED_BY;

  /**
   * Where it applies: in any table, or only as the Enhanced Client has it, perhaps only for or not
   * for a map's keys.
   */
  private enum Use {
    ANYWHERE,
    ENHANCED,
    ENHANCED_VALUE,
    ENHANCED_KEY
  }

  private final String typeName;
  private final Scalar stored;
  private final Use use;

  Adapter() {
    this("", Scalar.RAW, Use.ENHANCED);
  }

  Adapter(String typeName, Scalar stored, Use use) {
    this.typeName = typeName;
    this.stored = stored;
    this.use = use;
  }

  /** The adapter of the type with this qualified name. The Enhanced Client's way comes first. */
  public static Optional<Adapter> of(String typeName, boolean enhancedClient, boolean mapKey) {
    return Stream.of(values())
        .filter(adapter -> adapter.typeName.equals(typeName))
        .filter(
            adapter ->
                !adapter.isEnhanced()
                    || (enhancedClient
                        && adapter.use != (mapKey ? Use.ENHANCED_VALUE : Use.ENHANCED_KEY)))
        .max(Comparator.comparing(Adapter::isEnhanced));
  }

  /** Whether a default that is valid for what it stores can be read too. */
  public boolean accepts(String text) {
    try {
      Object read =
          switch (this) {
            case URI -> java.net.URI.create(text);
            case URL -> java.net.URI.create(text).toURL();
            case LOCALE, LANGUAGE_TAG -> new Locale.Builder().setLanguageTag(text).build();
            default -> text;
          };
      return read != null;
    } catch (IllegalArgumentException
        | IllformedLocaleException
        | MalformedURLException notAValue) {
      return false;
    }
  }

  public boolean isEnhanced() {
    return use != Use.ANYWHERE;
  }

  /** What it stores, in a table whose other scalars have that style. */
  public FieldType.ScalarOf stored(TextStyle style) {
    return new FieldType.ScalarOf(
        stored, false, stored == Scalar.INSTANT ? TextStyle.MILLIS : style);
  }
}
