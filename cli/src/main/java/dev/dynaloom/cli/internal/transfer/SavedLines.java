package dev.dynaloom.cli.internal.transfer;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dynaloom.internal.key.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a file that a person may have saved: UTF-8, or UTF-16 with a byte order mark, and
 * any line ends.
 */
final class SavedLines {
  /** An item of 400 KB in which every byte is an escape. */
  static final int MAX_CHARACTERS = 2_500_000;

  /**
   * Half of a pair, which no decoded text holds: it marks the line that has bytes which are no
   * text.
   */
  private static final String UNDECODABLE = "\uDC00";

  private final Reader reader;
  private final CharBuffer buffer = CharBuffer.allocate(8192).flip();
  private long number;
  private long characters;
  private boolean afterReturn;

  /** A line that is not blank, or with a fault the reason why it cannot be read. */
  record Line(long number, String text, @Nullable String fault) {}

  SavedLines(InputStream bytes) throws IOException {
    BufferedInputStream in = new BufferedInputStream(bytes);
    in.mark(2);
    int mark = in.read() << 8 | in.read();
    in.reset();
    reader =
        new InputStreamReader(
            in,
            (mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .replaceWith(UNDECODABLE));
  }

  /** Null at the end. */
  @Nullable Line next() throws IOException {
    for (String read = readLine(); read != null; read = readLine()) {
      number++;
      // Files that were joined have a mark where each began.
      String text = read.startsWith("\uFEFF") ? read.substring(1) : read;
      if (read.length() > MAX_CHARACTERS) {
        return new Line(
            number,
            "",
            String.format(Locale.ROOT, "it is longer than %,d characters", MAX_CHARACTERS));
      }
      if (!Text.isWellFormed(text) || text.indexOf(0) >= 0) {
        return new Line(number, "", "it is not UTF-8 text. Save the file as UTF-8");
      }
      if (!text.isBlank()) {
        return new Line(number, text, null);
      }
    }
    return null;
  }

  long characters() {
    return characters;
  }

  /** Unlike {@code BufferedReader}, it does not hold all of a line that is too long. */
  private @Nullable String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    while (buffer.hasRemaining() || fill()) {
      char next = buffer.get();
      characters++;
      boolean endsPair = afterReturn && next == '\n';
      afterReturn = next == '\r';
      if (endsPair) {
        continue;
      }
      if (next == '\n' || next == '\r') {
        return line.toString();
      }
      if (line.length() <= MAX_CHARACTERS) {
        line.append(next);
      }
    }
    return line.isEmpty() ? null : line.toString();
  }

  private boolean fill() throws IOException {
    int read = reader.read(buffer.clear());
    buffer.flip();
    return read > 0;
  }
}
