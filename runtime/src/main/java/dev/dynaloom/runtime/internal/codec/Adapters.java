package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.StoredText;
import dev.dynaloom.internal.key.TextStyle;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TimeZone;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The codecs of the JDK's and the SDK's types that are stored as a simpler type. */
@SuppressWarnings("JavaUtilDate") // Users' classes have them.
public final class Adapters {
  public static final Codec<AttributeValue> RAW = new RawCodec();
  public static final Codec<Object> JSON = new JsonCodec();

  /** What a {@code Date} and a {@code Calendar} hold. */
  public static final Codec<Instant> MILLIS =
      new TextCodec<>(Instant.class, StoredText.INSTANT, TextStyle.MILLIS);

  private Adapters() {}

  public static Codec<Date> date(Codec<Instant> instant) {
    // The subclasses in java.sql refuse toInstant.
    return ConvertedCodec.of(
        instant, Date::from, date -> Instant.ofEpochMilli(date.getTime()), false);
  }

  public static Codec<Calendar> calendar(Codec<Instant> instant) {
    return ConvertedCodec.of(
        instant,
        time ->
            new Calendar.Builder()
                .setCalendarType("gregory")
                .setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC))
                .setInstant(time.toEpochMilli())
                .build(),
        Calendar::toInstant,
        false);
  }

  /** Stores what remains in the buffer, without moving its position. */
  public static Codec<ByteBuffer> byteBuffer(Codec<byte[]> bytes) {
    return ConvertedCodec.of(
        bytes,
        ByteBuffer::wrap,
        buffer -> {
          byte[] remaining = new byte[buffer.remaining()];
          buffer.duplicate().get(remaining);
          return remaining;
        },
        false);
  }

  public static Codec<SdkBytes> sdkBytes(Codec<byte[]> bytes) {
    return ConvertedCodec.of(
        bytes, SdkBytes::fromByteArrayUnsafe, SdkBytes::asByteArrayUnsafe, false);
  }

  public static Codec<URI> uri(Codec<String> text) {
    return ConvertedCodec.of(text, URI::create, URI::toString, false);
  }

  /** A URL drops the spaces around its text, and the case of its protocol. */
  public static Codec<URL> url(Codec<String> text) {
    return ConvertedCodec.of(text, Adapters::parseUrl, URL::toString, true);
  }

  /** A language tag is read in any case. */
  public static Codec<Locale> locale(Codec<String> text) {
    return ConvertedCodec.of(
        text, tag -> new Locale.Builder().setLanguageTag(tag).build(), Adapters::wholeTag, true);
  }

  public static Codec<OptionalInt> optionalInt(Codec<Integer> number) {
    return new OptionalNumberCodec<>(number, Optionals::ofInt, Optionals::boxed);
  }

  public static Codec<OptionalLong> optionalLong(Codec<Long> number) {
    return new OptionalNumberCodec<>(number, Optionals::ofLong, Optionals::boxed);
  }

  public static Codec<OptionalDouble> optionalDouble(Codec<Double> number) {
    return new OptionalNumberCodec<>(number, Optionals::ofDouble, Optionals::boxed);
  }

  @SuppressWarnings("deprecation") // From JDK 20 on. Its replacement refuses URLs that are stored.
  private static URL parseUrl(String text) {
    try {
      return new URL(text);
    } catch (MalformedURLException e) {
      throw CodecException.expected("a URL", AttributeValues.string(text));
    }
  }

  private static String wholeTag(Locale locale) {
    String tag = locale.toLanguageTag();
    if (!Locale.forLanguageTag(tag).equals(locale)) {
      throw new CodecException(
          "the locale " + locale + " would be read back as its language tag, " + tag);
    }
    return tag;
  }
}
