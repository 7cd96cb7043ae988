package dev.dynaloom.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sources of a model of any number of entities, with three patterns each, and of beans like them.
 */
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

  /** Two main classes that each map every type to an item and back, and print the nanoseconds. */
  static Map<String, String> coldStarts(int count) {
    Map<String, String> sources = new TreeMap<>();
    for (int i = 0; i < count; i++) {
      sources.put("big.Bean" + i, HEAD + bean(i));
    }
    sources.put(
        "big.Ours",
        HEAD
            + main(
                "Ours",
                each(
                    count,
                    """
        var binding# = BigLayout.SCHEMA.binding(Item#Mapping.INSTANCE);
        var item# = new Item#("a", 1, "b", "c", at, at, BigDecimal.TEN, 1, List.of("d"));
        binding#.read(binding#.rows().of(binding#.write(item#), "rev").get(0).item());
        """,
                    "")));
    sources.put(
        "big.Beans",
        HEAD
            + main(
                "Beans",
                each(
                    count,
                    """
        var schema# = software.amazon.awssdk.enhanced.dynamodb.TableSchema.fromBean(Bean#.class);
        var bean# = new Bean#();
        bean#.setId("a"); bean#.setRegion("b"); bean#.setTitle("c"); bean#.setCreatedAt(at); bean#.setUpdatedAt(at);
        bean#.setTotal(BigDecimal.TEN); bean#.setLabels(List.of("d"));
        schema#.mapToItem(schema#.itemToMap(bean#, true));
        """,
                    "")));
    return sources;
  }

  private static String bean(int number) {
    StringBuilder members = new StringBuilder();
    for (String field : FIELDS) {
      String type = field.substring(0, field.indexOf(' '));
      String name = field.substring(field.indexOf(' ') + 1);
      String property = Character.toUpperCase(name.charAt(0)) + name.substring(1);
      members.append(
          "private %1$s %2$s; public %1$s get%3$s() { return %2$s; } public void set%3$s(%1$s value) { %2$s = value; }%n"
              .formatted(type, name, property));
    }
    return "@software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean public class Bean"
        + number
        + " {\n"
        + members
        + "}";
  }

  private static String main(String name, String body) {
    return """
        public class %s {
          public static void main(String[] args) {
            Instant at = Instant.ofEpochSecond(1, 1);
            if (args.length > 0) {
              software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS("loaded");
            }
            long start = System.nanoTime();
            %s
            System.out.print(System.nanoTime() - start);
          }
        }
        """
        .formatted(name, body);
  }

  private static String each(int count, String text, String between) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", Integer.toString(i)))
        .collect(Collectors.joining(between));
  }
}
