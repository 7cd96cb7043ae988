package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Text;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A value that cannot be stored, or a stored one that does not fit its type, with its path. */
final class CodecException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int MAX_QUOTED = 60;

  private String path = "";

  CodecException(String problem) {
    super(problem);
  }

  private CodecException(String problem, Throwable cause) {
    super(problem, cause);
  }

  static CodecException expected(String expected, AttributeValue found) {
    return new CodecException("expected " + expected + ", but found " + describe(found));
  }

  /**
   * Puts a step before the failure's path. A failure of the user's own code, such as a converter's,
   * becomes the cause.
   */
  static CodecException within(String step, RuntimeException failure) {
    CodecException located;
    if (failure instanceof CodecException ours) {
      located = ours;
    } else {
      located =
          new CodecException(
              failure instanceof KeyException
                  ? String.valueOf(failure.getMessage())
                  : failure.toString(),
              failure);
    }
    boolean joined = located.path.isEmpty() || located.path.startsWith("[");
    located.path = step + (joined ? "" : ".") + located.path;
    return located;
  }

  static CodecException atIndex(int index, RuntimeException failure) {
    return within("[" + index + "]", failure);
  }

  static CodecException atKey(Object key, RuntimeException failure) {

    return within(keyStep(key), failure);
  }

  static String keyStep(Object key) {
    return "[" + Text.abbreviate(String.valueOf(key), MAX_QUOTED) + "]";
  }

  @Override
  public String getMessage() {
    return (path.isEmpty() ? "" : path + ": ") + super.getMessage();
  }

  private static String describe(AttributeValue value) {
    return switch (value.type()) {
      case S -> "the string \"" + Text.abbreviate(value.s(), MAX_QUOTED) + "\"";
      case N -> "the number " + Text.abbreviate(value.n(), MAX_QUOTED);
      case BOOL -> "the boolean " + value.bool();
      case B -> "bytes";
      case SS -> "a set of strings";
      case NS -> "a set of numbers";
      case BS -> "a set of bytes";
      case L -> "a list";
      case M -> "a map";
      case NUL -> "NULL";
      default -> "a value of no known type";
    };
  }
}
