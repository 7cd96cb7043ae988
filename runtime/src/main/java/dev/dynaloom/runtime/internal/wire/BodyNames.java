package dev.dynaloom.runtime.internal.wire;

import dev.dynaloom.internal.key.Text;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The names of the attributes and map entries in one body, each kept once. Rows mostly repeat their
 * names in the same order, so the name that came last time is tried first.
 */
final class BodyNames {
  /** The SDK has a limit too, which is higher. */
  private static final int MAX_BYTES = 32 << 10;

  private static final int GUESS_BITS = 7;
  private static final long SCATTER = 0x9E37_79B9_7F4A_7C15L;

  private final Map<String, Name> byText = new HashMap<>(64);

  /** The second guess, for rows whose attributes come in changing orders. */
  private final @Nullable Name[] byFirstWord = new Name[1 << GUESS_BITS];

  private Name[] byNumber = new Name[32];

  /** One name. What it remembers of its places is only ever a guess, which is checked. */
  static final class Name {
    final String text;
    final int number;

    /** The name that last followed it in a map, and the one that last came first inside it. */
    @Nullable Name next;

    @Nullable Name firstInside;

    // Where in a map it was last found, and its last string. Readers may race to set these.
    int rank;
    @Nullable AttributeValue lastString;

    /** The last map that was found to have it. */
    int lastMap = -1;

    // Where it is first written, with its quotes and its colon, and the first two words of that.
    private final int start;
    private final int length;
    private final long mask;
    private final long secondMask;
    private final long word;
    private final long secondWord;

    private Name(String text, int number, JsonScanner json, int start) {
      this.text = text;
      this.number = number;
      this.start = start;
      this.length = json.position - start;
      this.mask = maskOf(length);
      this.secondMask = maskOf(length - Long.BYTES);
      this.word = json.wordAt(start) & mask;
      this.secondWord = json.wordAt(start + Long.BYTES) & secondMask;
    }

    /** Passes this name if it is next, and is written as it first was. */
    private boolean take(JsonScanner json) {
      int at = json.position;
      boolean isNext =
          (json.wordAt(at) & mask) == word
              && (json.wordAt(at + Long.BYTES) & secondMask) == secondWord
              && (length <= 2 * Long.BYTES || isWholeAt(json.bytes, at));
      if (isNext) {
        json.position += length;
      }
      return isNext;
    }

    private boolean isWholeAt(byte[] bytes, int at) {
      return length <= bytes.length - at
          && Arrays.equals(bytes, start, start + length, bytes, at, at + length);
    }

    private static long maskOf(int bytes) {
      return bytes >= Long.BYTES ? -1 : (1L << (Byte.SIZE * Math.max(0, bytes))) - 1;
    }
  }

  /** Passes the next name and its colon. */
  Name read(JsonScanner json, @Nullable Name likely) throws UnusualBody {
    return likely != null && likely.take(json) ? likely : readUnexpected(json);
  }

  @Nullable Name find(String text) {
    return byText.get(text);
  }

  Name get(int number) {
    return byNumber[number];
  }

  private Name readUnexpected(JsonScanner json) throws UnusualBody {
    int slot = (int) ((json.wordAt(json.position) * SCATTER) >>> (Long.SIZE - GUESS_BITS));
    Name guess = byFirstWord[slot];
    if (guess != null && guess.take(json)) {
      return guess;
    }
    Name name = readAny(json);
    byFirstWord[slot] = name;
    return name;
  }

  private Name readAny(JsonScanner json) throws UnusualBody {
    int start = json.position;
    String text = json.string();
    boolean escaped = json.writing == JsonString.ESCAPED;
    json.expect(':');
    json.require(json.position - start <= MAX_BYTES);
    Name name = byText.get(text);
    if (name == null) {
      int number = byText.size();
      json.require(number < WireNode.MAX_NAMES && (!escaped || Text.isWellFormed(text)));
      name = new Name(text, number, json, start);
      if (number == byNumber.length) {
        byNumber = Arrays.copyOf(byNumber, 2 * number);
      }
      byNumber[number] = name;
      byText.put(text, name);
    }
    return name;
  }
}
