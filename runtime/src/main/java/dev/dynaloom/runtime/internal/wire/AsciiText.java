package dev.dynaloom.runtime.internal.wire;

/** Some of a body's bytes as text, without a copy. */
final class AsciiText implements CharSequence {
  private final byte[] bytes;
  private final int start;
  private final int length;

  AsciiText(byte[] bytes, int start, int length) {
    this.bytes = bytes;
    this.start = start;
    this.length = length;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public char charAt(int index) {
    return (char) bytes[start + index];
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return toString().substring(from, to);
  }

  @Override
  public String toString() {
    return JsonString.decode(bytes, start, start + length, JsonString.ASCII);
  }
}
