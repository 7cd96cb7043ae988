package dev.dynaloom.runtime.internal.wire;

/** A body as text, without a copy. It is right for those parts that are ASCII. */
final class AsciiText implements CharSequence {
  private final byte[] bytes;

  AsciiText(byte[] bytes) {
    this.bytes = bytes;
  }

  @Override
  public int length() {
    return bytes.length;
  }

  @Override
  public char charAt(int index) {
    return (char) bytes[index];
  }

  @Override
  public String subSequence(int start, int end) {
    return JsonString.decode(bytes, start, end, JsonString.ASCII);
  }

  @Override
  public String toString() {
    return subSequence(0, bytes.length);
  }
}
