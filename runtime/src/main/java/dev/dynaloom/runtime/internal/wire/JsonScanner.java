package dev.dynaloom.runtime.internal.wire;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Steps through the tokens of a body. It never looks for the body's end, since no token has the
 * zero that it would find there.
 */
final class JsonScanner {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

  final byte[] bytes;
  int position;

  /** How the last string was written: one of the constants of {@link JsonString}. */
  int writing;

  JsonScanner(BodyBytes body) {
    this.bytes = body.array();
  }

  /** Eight bytes, with the first in the lowest place. */
  long wordAt(int at) {
    return (long) WORDS.get(bytes, at);
  }

  /** Goes to the next token, and gives its first byte. */
  byte peek() {
    byte next = bytes[position];
    return next > ' ' ? next : peekAfterSpace();
  }

  /** Passes the character if it is next. */
  boolean take(char wanted) {
    if (bytes[position] != wanted && peek() != wanted) {
      return false;
    }
    position++;
    return true;
  }

  /** Passes the literal if it is next. */
  boolean take(String wanted) {
    peek();
    for (int i = 0; i < wanted.length(); i++) {
      if (bytes[position + i] != wanted.charAt(i)) {
        return false;
      }
    }
    position += wanted.length();
    return true;
  }

  void expect(char wanted) throws UnusualBody {
    require(take(wanted));
  }

  void require(boolean usual) throws UnusualBody {
    if (!usual) {
      throw new UnusualBody(position);
    }
  }

  /** After a member of an object or an array: passes a comma, or else the closing bracket. */
  boolean hasMore(char closing) throws UnusualBody {
    byte next = peek();
    require(next == ',' || next == closing);
    position++;
    return next == ',';
  }

  String string() throws UnusualBody {
    expect('"');
    int start = position;
    int end = closeString();
    return JsonString.decode(bytes, start, end, writing);
  }

  /** Passes the rest of a string that has been opened, and gives the place of its closing quote. */
  int closeString() throws UnusualBody {
    int end = endOfPlain(position);
    writing = JsonString.ASCII;
    if (bytes[end] != '"') {
      end = endOfMixed(end);
    }
    position = end + 1;
    return end;
  }

  /** Passes any value with at most so many objects and arrays inside each other. */
  void skipValue(int depth) throws UnusualBody {
    if (take('"')) {
      closeString();
    } else if (take('{')) {
      for (boolean more = !take('}'); more; more = hasMore('}')) {
        require(depth > 0);
        expect('"');
        closeString();
        expect(':');
        skipValue(depth - 1);
      }
    } else if (take('[')) {
      for (boolean more = !take(']'); more; more = hasMore(']')) {
        require(depth > 0);
        skipValue(depth - 1);
      }
    } else if (!skipNumber()) {
      require(take("true") || take("false") || take("null"));
    }
  }

  /** Only the SDK reads a number, so it is left to judge the order of the characters. */
  private boolean skipNumber() {
    int start = position;
    while ("0123456789+-.eE".indexOf(bytes[position]) >= 0) {
      position++;
    }
    return position > start;
  }

  private byte peekAfterSpace() {
    byte next = bytes[position];
    while (next == ' ' || next == '\n' || next == '\r' || next == '\t') {
      next = bytes[++position];
    }
    return next;
  }

  /** Finds the first quote, backslash, control character or byte beyond ASCII, eight at a time. */
  private int endOfPlain(int start) {
    for (int at = start; ; at += Long.BYTES) {
      long word = wordAt(at);
      // Each subtraction sets the high bit of the bytes that it looks for, and of none before them.
      long found =
          (((word ^ (EACH_BYTE * '"')) - EACH_BYTE)
                  | ((word ^ (EACH_BYTE * '\\')) - EACH_BYTE)
                  | (word - EACH_BYTE * ' ')
                  | word)
              & (EACH_BYTE << 7);
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
  }

  private int endOfMixed(int start) throws UnusualBody {
    int at = start;
    while (bytes[at] != '"') {
      if (bytes[at] == '\\') {
        writing = JsonString.ESCAPED;
        at += JsonString.escapeLength(bytes, at);
      } else {
        writing = Math.max(writing, JsonString.UTF_8);
        at += JsonString.characterLength(bytes, at);
      }
      at = bytes[at] < 0 ? at : endOfPlain(at);
    }
    return at;
  }
}
