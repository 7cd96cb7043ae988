package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class DiagramTest {
  private static final List<String> ENTITIES =
      List.of(
          ("Account Address Article Author Basket Brand Campaign Carrier Category Comment Coupon"
                  + " Customer Depot Employee Invoice Issue Market Parcel Payment Product Purchase"
                  + " Refund Region Review Route Shop Supplier Team Ticket Vehicle")
              .split(" ", -1));

  @Test
  void thirtyEntitiesFitALaptopWithoutOverlap() {
    Drawing diagram = Diagram.of(Compiled.of(thirtyEntities()).under(null)).wide();
    List<Rectangle> boxes =
        diagram.boxes().stream()
            .map(at -> new Rectangle(at.x(), at.y(), at.box().width(), at.box().height()))
            .toList();

    assertThat(boxes).hasSize(30 + 32);
    assertThat(boxes).allMatch(box -> boxes.stream().filter(box::intersects).count() == 1);
    assertThat(diagram.leastWidth()).isLessThanOrEqualTo(1200);
  }

  @Test
  void onAPhoneEachLineJoinsItsBoxesOnAPathOfItsOwn() {
    Diagram diagram = Diagram.of(Shop.TABLE.under(null));
    Drawing column = diagram.narrow();
    List<int[]> lines =
        column.lines().stream()
            .map(
                line ->
                    Arrays.stream(line.points().split("[ ,]", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray())
            .toList();
    IntFunction<String> boxAt =
        y ->
            column.boxes().stream()
                .filter(at -> at.y() < y && y < at.y() + at.box().height())
                .findFirst()
                .orElseThrow()
                .box()
                .label()
                .name();

    assertThat(column.width()).isLessThanOrEqualTo(350);
    assertThat(lines)
        .hasSameSizeAs(diagram.wide().lines())
        .extracting(line -> boxAt.apply(line[1]) + " to " + boxAt.apply(line[7]))
        .contains("User to Tagging", "Tagging to Tag", "User to Friend", "details to Line");
    List<Rectangle> lanes =
        lines.stream()
            .map(
                line ->
                    new Rectangle(
                        line[2], Math.min(line[1], line[7]), 1, Math.abs(line[1] - line[7])))
            .toList();
    assertThat(lanes).allMatch(lane -> lanes.stream().filter(lane::intersects).count() == 1);
  }

  /** Three trees of ten, with five links across. */
  static String thirtyEntities() {
    StringBuilder source = new StringBuilder();
    ENTITIES.forEach(
        name -> source.append("@Entity record " + name + "(@Id long id, String name) {}\n"));
    List<String> edges = new ArrayList<>();
    for (int i = 3; i < 35; i++) {
      String from = ENTITIES.get(i < 30 ? i / 3 - 1 : i - 26);
      String to = ENTITIES.get(i < 30 ? i : (11 * i + 6) % 30);
      edges.add(from + to + ".class");
      source.append(
          "@Edge(predicate = \"P%d\", mirrored = true) record %s%s(@From(%2$s.class) long a, @To(%3$s.class) long b) {}\n"
              .formatted(i, from, to));
    }
    return source
        + "@Table(name = \"big\", entities = {%s.class}, edges = {%s}) interface Big {}"
            .formatted(String.join(".class, ", ENTITIES), String.join(", ", edges));
  }
}
