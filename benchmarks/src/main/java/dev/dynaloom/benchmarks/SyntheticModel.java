package dev.dynaloom.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sources of a model of any number of entities, with three patterns each. */
final class SyntheticModel {
  private static final String HEAD =
      "package big; import dev.dynaloom.*; import java.math.*; import java.time.*; import java.util.*;\n";
  private static final List<String> FIELDS =
      List.of(
          "String id",
          "long owner",
          "String region",
          "String title",
          "Instant createdAt",
          "Instant updatedAt",
          "BigDecimal total",
          "int rank",
          "List<String> labels");

  private SyntheticModel() {}

  static Map<String, String> entities(int count) {
    Map<String, String> sources = new TreeMap<>();
    for (int i = 0; i < count; i++) {
      sources.put(
          "big.Item" + i,
          HEAD
              + """
          @Entity
          @AccessPattern(name = "byOwner", by = "owner", sortBy = "createdAt")
          @AccessPattern(name = "byRegion", by = "region", sortBy = {"rank", "updatedAt"})
          @AccessPattern(name = "byTitle", by = "title", sortBy = "total")
          public record Item%d(@Id %s) {}
          """
                  .formatted(i, String.join(", ", FIELDS)));
    }
    sources.put(
        "big.Big",
        HEAD
            + "@Table(name = \"big\", entities = {"
            + each(count, "Item#.class", ", ")
            + "}) interface Big {}");
    return sources;
  }

  private static String each(int count, String text, String between) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", Integer.toString(i)))
        .collect(Collectors.joining(between));
  }
}
