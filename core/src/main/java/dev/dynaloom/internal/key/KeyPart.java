package dev.dynaloom.internal.key;

import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** One piece of a {@link KeyTemplate}. */
public sealed interface KeyPart {

  /** Fixed text, separators included. */
  record Literal(String text) implements KeyPart {}

  /**
   * The value of an attribute. Text and natural numbers are escaped; the other types have a fixed
   * shape, which keeps them distinct although a date or UUID contains {@code -}.
   *
   * @param format only with {@link Encoding#RAW}: zeros, as many as a number is padded to, or a
   *     {@link DateTimeFormatter} pattern, which sees instants in UTC
   */
  record Field(
      String attribute,
      ScalarType type,
      Encoding encoding,
      Transform transform,
      @Nullable String format,
      Modifiers modifiers)
      implements KeyPart {
    public Field(String attribute, ScalarType type, Encoding encoding) {
      this(attribute, type, encoding, Transform.NONE, null);
    }

    public Field(
        String attribute,
        ScalarType type,
        Encoding encoding,
        Transform transform,
        @Nullable String format) {
      this(attribute, type, encoding, transform, format, Modifiers.NONE);
    }

    public Field withAttribute(String other) {
      return new Field(other, type, encoding, transform, format, modifiers);
    }

    public Field withEncoding(Encoding other) {
      return new Field(attribute, type, other, transform, format, modifiers);
    }

    public Field withModifiers(Modifiers other) {
      return new Field(attribute, type, encoding, transform, format, other);
    }

    /** What a query binds: the attribute, or a part of it such as {@code desc(day(at))}. */
    public String name() {
      return modifiers.around(transform.nameOf(source()));
    }

    /** The name of the value that this is made from: the attribute's, or {@code each(tags)}. */
    public String source() {
      return modifiers.each() ? "each(" + attribute + ")" : attribute;
    }

    /**
     * Returns this part of the key, or null if the value is absent. A query gives it under its
     * {@link #name}; for a bucket, as the canonical text of any time in it.
     */
    public @Nullable String encode(Values values, char separator) {
      String asked = transform == Transform.NONE && modifiers.isNone() ? null : values.text(name());
      if (asked != null) {
        return encode(
            transform.isBucket() ? transform.start(transform.apply(asked), type) : asked,
            separator);
      }
      String text = values.text(source());
      return text == null ? null : encode(text, separator);
    }

    /**
     * Compares two texts that the {@link #transform} has kept, as a range does: never descending.
     */
    public int compare(String left, String right) {
      if (modifiers.isOrdinal()) {
        return Integer.compare(modifiers.positionOf(left), modifiers.positionOf(right));
      }
      return transform.isBucket() ? Text.compare(left, right) : type.compare(left, right);
    }

    /** Returns this part of the key for the attribute's text. */
    public String encode(String text, char separator) {
      if (type == ScalarType.TEXT
          && transform == Transform.NONE
          && modifiers.isNone()
          && Text.isPlain(text, separator)) {
        return text;
      }
      if (type == ScalarType.TEXT && !Text.isWellFormed(text)) {
        throw new KeyException(attribute + " has an unpaired surrogate, which a key cannot hold");
      }
      try {
        return encodeWellFormed(text, separator);
      } catch (KeyException e) {
        throw new KeyException(attribute + ": " + e.getMessage(), e);
      }
    }

    private String encodeWellFormed(String text, char separator) {
      String kept = transform.apply(type.canonical(text));
      if (!modifiers.isNone()) {
        return modifiers.encode(type, kept, separator);
      }
      if (encoding == Encoding.RAW) {
        if (format != null) {
          return Formats.format(
              type, format, transform.isBucket() ? transform.start(kept, type) : kept);
        }
        return type.isTime() && transform == Transform.NONE ? text : kept;
      }
      if (type.isNumber() && encoding == Encoding.SORTED) {
        return Numbers.sorted(type, kept);
      }
      return isEscaped() ? Text.escape(kept, separator) : kept;
    }

    /** Whether it is a time that the key holds in whichever spelling its attribute has. */
    public boolean isTimeAsStored() {
      return encoding == Encoding.RAW && type.isTime() && format == null && !transform.isBucket();
    }

    /** The pattern of a formatted time, which may hold only a piece of its value. */
    public @Nullable String timePattern() {
      return type.isTime() ? format : null;
    }

    /**
     * Returns the text of a value that gives this part, or null if none does. {@link KeyReader}
     * reads those with a {@link #timePattern}.
     */
    @Nullable String decode(String part, char separator) {
      try {
        String text = unchecked(part, separator);
        return encode(text, separator).equals(part) ? text : null;
      } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
        return null;
      }
    }

    private String unchecked(String part, char separator) {
      if (format != null) {
        return type.canonical(part);
      }
      if (!modifiers.isNone()) {
        String kept = modifiers.decode(type, part, separator);
        return transform.isBucket() ? transform.start(kept, type) : kept;
      }
      if (transform.isBucket()) {
        return transform.start(part, type);
      }
      if (encoding == Encoding.SORTED && type.isNumber()) {
        return type.canonical(Numbers.unsorted(type, part));
      }
      return encoding != Encoding.RAW && isEscaped() ? Text.unescape(part, separator) : part;
    }

    boolean isEscaped() {
      return type == ScalarType.TEXT || type.isNumber();
    }
  }

  /**
   * A number below {@code count}: the CRC-32 of the inputs' canonical texts, each followed by a
   * zero byte, modulo the count. A query chooses a shard by binding {@link #NAME}.
   */
  record Shard(int count, List<Field> inputs) implements KeyPart {
    public static final String NAME = "_shard";

    public Shard {
      inputs = List.copyOf(inputs);
    }

    @Nullable String encode(Values values) {
      String chosen = values.text(NAME);
      if (chosen != null) {
        return chosen;
      }
      CRC32 hash = new CRC32();
      for (Field input : inputs) {
        String text = values.text(input.attribute());
        if (text == null) {
          return null;
        }
        hash.update(input.type().canonical(text).getBytes(StandardCharsets.UTF_8));
        hash.update(0);
      }
      return Long.toString(hash.getValue() % count);
    }
  }
}
