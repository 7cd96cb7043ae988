package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.key.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says why a text is not JSON. The parser gives only a position, and often not that of the mistake.
 */
final class JsonSyntax {
  private static final Pattern SCALAR =
      Pattern.compile("true|false|null|-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][+-]?[0-9]+)?");
  private static final Pattern BARE = Pattern.compile("[^\\s,:\\[\\]{}\"/]+");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\/bfnrt]|u\\p{XDigit}{4})");
  private static final int SHOWN = 30;

  private enum Next {
    VALUE,
    NAME,
    COLON,
    COMMA
  }

  /** What is wrong, and where: lines and columns count from 1. */
  record Mistake(int line, int column, String cause) {}

  private final String text;

  /** Where each unclosed object or list begins, the innermost first. */
  private final Deque<Integer> open = new ArrayDeque<>();

  private Next next = Next.VALUE;
  private char previous;
  private int previousAt;
  private int at;

  private JsonSyntax(String text) {
    this.text = text;
  }

  static Optional<Mistake> firstMistake(String text) {
    JsonSyntax syntax = new JsonSyntax(text);
    return Optional.ofNullable(syntax.scan())
        .map(
            cause ->
                new Mistake(
                    1 + (int) text.chars().limit(syntax.at).filter(c -> c == '\n').count(),
                    syntax.at - text.lastIndexOf('\n', syntax.at - 1),
                    cause));
  }

  private @Nullable String scan() {
    while (at < text.length()) {
      char c = text.charAt(at);
      if (" \t\r\n".indexOf(c) >= 0) {
        at++;
        continue;
      }
      int start = at;
      String cause = token(c);
      if (cause != null) {
        return cause;
      }
      previous = c;
      previousAt = start;
    }
    if (open.isEmpty()) {
      return null;
    }
    at = open.element();
    return "the text ends before this '"
        + text.charAt(at)
        + "' is closed, so it may have been cut short";
  }

  private @Nullable String token(char c) {
    String foreign = foreign(c);
    if (foreign != null) {
      return foreign;
    }
    if (open.isEmpty() && next == Next.COMMA) {
      return "more text follows the end of the document";
    }
    if (c == '}' || c == ']') {
      return close(c);
    }
    if (next == Next.COLON) {
      return take(c == ':', Next.VALUE, "a colon is missing after the name");
    }
    if (next == Next.COMMA) {
      return take(
          c == ',',
          text.charAt(open.element()) == '{' ? Next.NAME : Next.VALUE,
          "a comma is missing, or a quote inside a string lacks its backslash");
    }
    if (c == '"') {
      next = next == Next.NAME ? Next.COLON : Next.COMMA;
      return string();
    }
    if (next == Next.NAME) {
      return c == ',' ? "there is a comma too many" : "a name needs double quotes";
    }
    if (c == '{' || c == '[') {
      open.push(at++);
      next = c == '{' ? Next.NAME : Next.VALUE;
      return null;
    }
    return scalar();
  }

  private @Nullable String foreign(char c) {
    if (c == '/' || c == '#') {
      return "JSON has no comments";
    }
    if (c == '\'' || "\u2018\u2019\u201c\u201d".indexOf(c) >= 0) {
      return "strings need straight double quotes, not " + c;
    }
    if (text.startsWith("<<<<<<<", at)) {
      return "it holds a merge conflict";
    }
    if (c == '<' && previous == 0) {
      return "this is HTML or XML, such as a web page that shows the file";
    }
    boolean invisible =
        Character.isSpaceChar(c)
            || Character.isISOControl(c)
            || Character.getType(c) == Character.FORMAT;
    return invisible
        ? "the invisible character U+%04X is not white space in JSON".formatted((int) c)
        : null;
  }

  private @Nullable String take(boolean found, Next then, String otherwise) {
    if (!found) {
      return otherwise;
    }
    at++;
    next = then;
    return null;
  }

  private @Nullable String close(char c) {
    if (previous == ',') {
      at = previousAt;
      return "a comma stands before the closing '" + c + "'";
    }
    if (open.isEmpty()) {
      return "this '" + c + "' closes nothing";
    }
    char opened = text.charAt(open.pop());
    if ((opened == '{') != (c == '}')) {
      return "this '" + c + "' would close a '" + opened + "'";
    }
    return take(next == Next.COMMA || previous == opened, Next.COMMA, "a value is missing");
  }

  private @Nullable String string() {
    int start = at++;
    Matcher escape = ESCAPE.matcher(text);
    for (; at < text.length() && text.charAt(at) != '\n'; at++) {
      char c = text.charAt(at);
      if (c == '"') {
        at++;
        return null;
      }
      if (c < ' ') {
        return "a string holds a tab or another control character, which needs an escape";
      }
      if (c == '\\') {
        if (!escape.region(at, text.length()).lookingAt()) {
          return "a backslash in a string must be doubled";
        }
        at = escape.end() - 1;
      }
    }
    boolean ended = at == text.length();
    at = start;
    return ended
        ? "the text ends inside this string, so it may have been cut short"
        : "this string is not closed on its line";
  }

  private @Nullable String scalar() {
    Matcher word = BARE.matcher(text).region(at, text.length());
    if (!word.lookingAt()) {
      return "a value is missing";
    }
    if (!SCALAR.matcher(word.group()).matches()) {
      return Text.abbreviate(word.group(), SHOWN)
          + " is no number, true, false or null, and text needs double quotes";
    }
    at = word.end();
    next = Next.COMMA;
    return null;
  }
}
