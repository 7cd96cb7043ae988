package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.range.Range;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.internal.attribute.Digests;
import dev.dynaloom.runtime.internal.expression.ExprText;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a cursor's body into text that fits one query, and back.
 *
 * <p>The text is base 64 of a format byte and either a {@link Seal sealed} body, or a plain one and
 * a digest of both with the query. That digest catches accidents only, as anyone can compute it.
 */
final class Envelope {
  private static final byte PLAIN = 1;
  private static final byte SEALED = 2;
  private static final int DIGEST_BYTES = 8;

  /** More than the longest keys of the table and an index take, as hex. */
  private static final int MAX_BYTES_PER_LANE = 16 * 1024;

  /** What a sealed body is padded to: enough for usual keys, and little enough for a URL. */
  private static final int ROOM = 64;

  private static final int ROOM_PER_LANE = 192;

  private static final String ANOTHER_QUERY =
      "is from another query: the arguments, range, filter and direction must stay the same";

  private final Source source;
  private final @Nullable Seal seal;

  Envelope(Source source) {
    this.source = source;
    List<byte[]> keys = source.selection().session().options().cursorKeys();
    this.seal = keys.isEmpty() ? null : new Seal(keys, digestOf(exactQuery()).digest());
  }

  boolean isSealed() {
    return seal != null;
  }

  String wrap(byte[] body) {
    if (seal != null) {
      return text(formatted(SEALED, seal.close(body, ROOM + ROOM_PER_LANE * source.lanes())));
    }
    byte[] content = formatted(PLAIN, body);
    return text(
        ByteBuffer.allocate(content.length + DIGEST_BYTES)
            .put(content)
            .put(digestOf(query()).digest(content), 0, DIGEST_BYTES)
            .array());
  }

  byte[] unwrap(String cursor) {
    byte[] bytes = bytes(cursor);
    if (seal == null) {
      if (bytes[0] == SEALED) {
        throw refused("is damaged, or is sealed although the table has no cursor key");
      }
      byte[] body = Arrays.copyOfRange(bytes, 1, Math.max(1, bytes.length - DIGEST_BYTES));
      if (!wrap(body).equals(cursor)) {
        throw refused("is damaged, or " + ANOTHER_QUERY + afterAMove());
      }
      return body;
    }
    if (bytes[0] != SEALED) {
      throw refused("is not sealed, although the table has a cursor key");
    }
    byte[] body = seal.open(Arrays.copyOfRange(bytes, 1, bytes.length));
    if (body == null || !text(bytes).equals(cursor)) {
      throw refused(
          "is damaged, is sealed with a key that the table lacks, or "
              + ANOTHER_QUERY
              + afterAMove());
    }
    return body;
  }

  InvalidCursorException refused(String why) {
    return new InvalidCursorException(
        "The cursor given to " + source.selection().pattern().name() + " " + why);
  }

  private String afterAMove() {
    return source.selection().pattern().standIns().isEmpty()
        ? ""
        : ". One from before the pattern moved to its new keys no longer works: start again at the first page";
  }

  private byte[] bytes(String cursor) {
    if (cursor.isEmpty()) {
      throw refused("is empty; the first page takes null");
    }
    if (cursor.length() > (source.lanes() + 1) * MAX_BYTES_PER_LANE) {
      throw refused("is too long to be one");
    }
    try {
      return Base64.getUrlDecoder().decode(cursor);
    } catch (IllegalArgumentException e) {
      throw refused("is damaged");
    }
  }

  private List<String> query() {
    Selection selection = source.selection();
    List<String> query = new ArrayList<>();
    query.add(selection.session().layout().table());
    query.add(selection.pattern().name());
    query.add(source.lanes() + (selection.options().descending() ? " descending" : " ascending"));
    query.add(selection.filter() == null ? "" : ExprText.canonical(selection.filter()));
    if (!selection.isScan()) {
      query.add(source.conditions().get(0).toString());
    }
    if (losesArguments()) {
      query.addAll(arguments());
    }
    return query;
  }

  /**
   * A scan that ignores case, and a key with a prefix, have less in their requests than was asked.
   */
  private boolean losesArguments() {
    PatternLayout pattern = source.selection().pattern();
    return source.selection().isScan()
        ? !source.conditions().isEmpty()
        : Stream.concat(pattern.partition().stream(), pattern.sort().stream())
            .flatMap(template -> template.fields().stream())
            .anyMatch(field -> field.modifiers().prefix() > 0);
  }

  /**
   * Also tells apart tables of one model, and arguments that make the same key condition's text.
   */
  private List<String> exactQuery() {
    List<String> query = query();
    query.add(source.selection().session().table());
    query.addAll(arguments());
    return query;
  }

  private List<String> arguments() {
    List<String> arguments = new ArrayList<>(source.selection().arguments());
    Range range = source.selection().range();
    if (range != null) {
      arguments.addAll(List.of(range.kind().name(), range.low(), range.high()));
    }
    return arguments;
  }

  private static MessageDigest digestOf(List<String> parts) {
    MessageDigest digest = Digests.sha256();
    parts.forEach(
        part -> digest.update((part.length() + ":" + part).getBytes(StandardCharsets.UTF_8)));
    return digest;
  }

  private static byte[] formatted(byte format, byte[] rest) {
    return ByteBuffer.allocate(1 + rest.length).put(format).put(rest).array();
  }

  private static String text(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
