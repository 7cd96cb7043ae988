package dev.dynaloom.tools.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Stacks the boxes for a phone, and runs the lines in lanes to their left. */
final class ColumnLayout {
  private static final int GAP = 12;
  private static final int LANE = 10;
  private static final int LEAST_WIDTH = 200;

  /** Room for an arrow's head between the innermost lane and the boxes. */
  private static final int HEAD = 16;

  private final List<Box> column = new ArrayList<>();
  private final List<Diagram.Link> links;

  private ColumnLayout(List<Box> boxes, List<Diagram.Link> links) {
    boxes.forEach(box -> visit(box, links));
    // Short lines get the inner lanes, where they cross fewest others.
    this.links =
        links.stream().sorted(Comparator.comparing(link -> last(link) - first(link))).toList();
  }

  static Drawing arrange(List<Box> boxes, List<Diagram.Link> links) {
    return new ColumnLayout(boxes, links).draw();
  }

  /** Depth first, so that boxes which are joined stay close. */
  private void visit(Box box, List<Diagram.Link> all) {
    if (!column.contains(box)) {
      column.add(box);
      all.stream().filter(link -> link.touches(box)).forEach(link -> visit(link.other(box), all));
    }
  }

  private Drawing draw() {
    int[] lanes = lanes();
    int left = links.isEmpty() ? 1 : 2 + HEAD + LANE * Arrays.stream(lanes).max().orElseThrow();
    int width = column.stream().mapToInt(Box::width).reduce(LEAST_WIDTH, Math::max);
    List<Drawing.Placed> placed = new ArrayList<>();
    int[][] ends = new int[links.size()][2];
    int y = 1;
    for (Box box : column) {
      placed.add(new Drawing.Placed(box, left, y, width));
      List<Port> ports = ports(box, lanes);
      for (int i = 0; i < ports.size(); i++) {
        ends[ports.get(i).link()][ports.get(i).end()] =
            y + box.height() * (i + 1) / (ports.size() + 1);
      }
      y += box.height() + GAP;
    }
    List<Drawing.Line> lines = new ArrayList<>();
    for (int i = 0; i < links.size(); i++) {
      int x = left - HEAD - LANE * lanes[i];
      String points =
          String.format(
              Locale.ROOT,
              "%1$d,%3$d %2$d,%3$d %2$d,%4$d %1$d,%4$d",
              left,
              x,
              ends[i][0],
              ends[i][1]);
      lines.add(new Drawing.Line(links.get(i).shape(), points));
    }
    return new Drawing(left + width + 1, y - GAP + 1, placed, lines);
  }

  /** For each link, the innermost lane that no shorter one takes beside the same boxes. */
  private int[] lanes() {
    int[] lanes = new int[links.size()];
    for (int i = 0; i < lanes.length; i++) {
      BitSet taken = new BitSet();
      for (int earlier = 0; earlier < i; earlier++) {
        Diagram.Link a = links.get(i);
        Diagram.Link b = links.get(earlier);
        if (first(a) <= last(b) && first(b) <= last(a)) {
          taken.set(lanes[earlier]);
        }
      }
      lanes[i] = taken.nextClearBit(0);
    }
    return lanes;
  }

  /** Where a link meets a box: its source's end is 0, and its target's 1. */
  private record Port(int link, int end, boolean upward, int lane) {}

  /**
   * From the top: the lines that go up, innermost first, then those that go down, innermost last.
   */
  private List<Port> ports(Box box, int[] lanes) {
    List<Port> ports = new ArrayList<>();
    for (int i = 0; i < links.size(); i++) {
      Diagram.Link link = links.get(i);
      boolean upward = first(link) < column.indexOf(box);
      if (link.source().equals(box)) {
        ports.add(new Port(i, 0, upward, lanes[i]));
      }
      if (link.target().equals(box)) {
        ports.add(new Port(i, 1, upward, lanes[i]));
      }
    }
    ports.sort(
        Comparator.comparing((Port port) -> !port.upward())
            .thenComparing(port -> port.upward() ? port.lane() : -port.lane()));
    return ports;
  }

  private int first(Diagram.Link link) {
    return Math.min(column.indexOf(link.source()), column.indexOf(link.target()));
  }

  private int last(Diagram.Link link) {
    return Math.max(column.indexOf(link.source()), column.indexOf(link.target()));
  }
}
