package dev.dynaloom.tools.internal.report;

import java.util.List;

/** The diagram's boxes and lines, each in its place. */
public record Drawing(int width, int height, List<Placed> boxes, List<Line> lines) {

  /** A box, its top left corner, and a width that is no less than its own. */
  public record Placed(Box box, int x, int y, int outer) {
    /** The width inside the frame. */
    public int inner() {
      return outer - 2;
    }

    /** Where the types of the fields end. */
    public int right() {
      return outer - 10;
    }
  }

  /**
   * A line between two boxes.
   *
   * @param shape {@code from}, {@code to}, {@code both}, {@code via}, {@code member}, {@code
   *     parent} or {@code reference}
   * @param points as SVG lists them
   */
  public record Line(String shape, String points) {}

  /** The narrowest at which its text can be read; in less room it scrolls. */
  public int leastWidth() {
    return width * 7 / 8;
  }
}
