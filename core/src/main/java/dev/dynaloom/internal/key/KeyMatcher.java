package dev.dynaloom.internal.key;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Splits a key by its template. A date or a UUID may contain the separator, so each field tries its
 * possible ends in turn.
 */
final class KeyMatcher {
  /** No number or time is longer, even with every character escaped. */
  private static final int LONGEST_SHAPED_PART = 256;

  private final KeyTemplate template;
  private final String key;
  private final List<Piece> pieces = new ArrayList<>();
  private final Set<Attempt> failed = new HashSet<>();

  /**
   * What a placeholder holds.
   *
   * @param value the text of the value; for a formatted time, the text in the key again
   */
  record Piece(KeyPart part, char separator, String text, String value) {}

  private record Attempt(int part, int offset) {}

  KeyMatcher(KeyTemplate template, String key) {
    this.template = template;
    this.key = key;
  }

  @Nullable List<Piece> match() {
    return matches(0, 0) ? pieces : null;
  }

  private boolean matches(int position, int offset) {
    List<KeyPart> parts = template.parts();
    if (position == parts.size()) {
      return offset == key.length();
    }
    KeyPart part = parts.get(position);
    if (part instanceof KeyPart.Literal literal) {
      return key.startsWith(literal.text(), offset)
          && matches(position + 1, offset + literal.text().length());
    }
    if (!failed.add(new Attempt(position, offset))) {
      return false;
    }
    int limit =
        isUnbounded(part) ? key.length() : Math.min(key.length(), offset + LONGEST_SHAPED_PART);
    for (int end = offset; end <= limit; end++) {
      String text = canEndAt(position, end) ? decode(position, key.substring(offset, end)) : null;
      if (text != null && matches(position + 1, end)) {
        pieces.add(0, new Piece(part, template.separator(), key.substring(offset, end), text));
        return true;
      }
    }
    return false;
  }

  private boolean canEndAt(int position, int end) {
    if (position + 1 == template.parts().size()) {
      return end == key.length();
    }
    return !(template.parts().get(position + 1) instanceof KeyPart.Literal next)
        || key.startsWith(next.text(), end);
  }

  private @Nullable String decode(int position, String text) {
    KeyPart part = template.parts().get(position);
    if (part instanceof KeyPart.Field field) {
      String pattern = field.timePattern();
      if (pattern != null) {
        return Formats.fits(pattern, text) ? text : null;
      }
      boolean refused =
          field.encoding() == Encoding.RAW
              && field.type() == ScalarType.TEXT
              && (text.isEmpty()
                  || template.forbiddenAt(position).chars().anyMatch(c -> text.indexOf(c) >= 0));
      return refused ? null : field.decode(text, template.separator());
    }
    boolean isShard =
        text.matches("0|[1-9][0-9]{0,8}")
            && Integer.parseInt(text) < ((KeyPart.Shard) part).count();
    return isShard ? text : null;
  }

  private static boolean isUnbounded(KeyPart part) {
    return part instanceof KeyPart.Field field
        && (field.type() == ScalarType.TEXT || field.type() == ScalarType.BINARY);
  }
}
