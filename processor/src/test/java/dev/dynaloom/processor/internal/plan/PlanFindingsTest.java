package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanFindingsTest {
  private static final String ONE =
      "@Table(name = \"ttt\", entities = A.class) interface T {}\nenum State { OPEN, DONE }\n";
  private static final String INDEXED =
      """
      @Table(name = "ttt", entities = A.class, indexes = @Index(name = "Old", partitionKey = "GP", sortKey = "GS" %s)) interface T {}
      @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "Old", partition = "x#{x}", sort = "{y}")
      """;

  static Stream<Arguments> findings() {
    String indexed = INDEXED.formatted("");
    String adopted = " record A(@Id long id, String x, @Nullable String y, String z) {}";
    return Stream.of(
        Arguments.of(
            "DL201",
            "must have the same part of the id in by",
            ONE
                + "@Entity @AccessPattern(name = \"p\", by = \"x\", local = true) record A(@Id long id, String x) {}"),
        Arguments.of(
            "DL201",
            "a#{id}, and by does not give all of it",
            ONE
                + "@Entity @Keys(partition = \"a#{id}\", sort = \"a\") @AccessPattern(name = \"p\", by = \"x\", local = true)"
                + adopted),
        Arguments.of(
            "DL202",
            "each link would be found twice",
"""
@Table(name = "ttt", entities = A.class, edges = Met.class, indexes = @Index(name = "ByCity", partitionKey = "city")) interface T {}
@Entity record A(@Id long id) {}
@Edge(predicate = "Met", mirrored = true) @AccessPattern(name = "p", by = "city", index = "ByCity")
record Met(@From(A.class) long a, @To(A.class) long b, String city) {}
"""),
        Arguments.of(
            "DL202",
            "does not project GP",
"""
@Table(name = "ttt", entities = A.class, indexes = {@Index(name = "Old", partitionKey = "GP"), @Index(name = "Thin", partitionKey = "y", include = "id")}) interface T {}
@Entity @Keys(index = "Old", partition = "x#{x}") @AccessPattern(name = "p", by = "y", index = "Thin")
record A(@Id long id, @Attribute(keyOnly = true) String x, String y) {}
"""),
        Arguments.of(
            "DL202",
            "needs x, which is not in by",
            indexed + "@AccessPattern(name = \"p\", by = \"z\", index = \"Old\")" + adopted),
        Arguments.of(
            "DL202",
            "leaves out items without y",
            indexed + "@AccessPattern(name = \"p\", by = \"x\", index = \"Old\")" + adopted),
        Arguments.of(
            "DL202",
            "does not project x; name a smaller record",
            INDEXED.formatted(", keysOnly = true")
                + "@AccessPattern(name = \"p\", by = {\"x\", \"y\"}, index = \"Old\")"
                + adopted),
        Arguments.of(
            "DL202",
            "does not project id, which every result needs",
            INDEXED.formatted(", keysOnly = true")
                + "@AccessPattern(name = \"p\", by = {\"x\", \"y\"}, index = \"Old\")"
                + adopted.replace("@Id", "@Id @Attribute(asString = true)")),
        Arguments.of(
            "DL202",
            "does not project Exact",
"""
@Table(name = "ttt", entities = A.class, indexes = {@Index(name = "Days", partitionKey = "Day", keysOnly = true), @Index(name = "Times", partitionKey = "Exact")}) interface T {}
@Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "Days", partition = "{at:yyyy-MM-dd}") @Keys(index = "Times", partition = "t#{at}")
@AccessPattern(name = "p", by = "day(at)", index = "Days")
record A(@Id long id, @Attribute(keyOnly = true) Instant at) {}
"""),
        Arguments.of(
            "DL202",
            "needs at, which is not in by",
"""
@Table(name = "ttt", entities = A.class, indexes = @Index(name = "Old", partitionKey = "GP")) interface T {}
@Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "Old", partition = "{at:YYYY-ww}")
@AccessPattern(name = "p", by = "year(at)", index = "Old")
record A(@Id long id, Instant at) {}
"""),
        Arguments.of(
            "DL203",
            "needs 21 global indexes, and DynamoDB allows 20. It takes at least 21 global indexes, as A has",
            ONE + many(21, "by = \"f%d\"")),
        Arguments.of(
            "DL204",
            "needs 6 local indexes",
            ONE + many(6, "by = \"id\", sortBy = \"f%d\", local = true")),
        Arguments.of(
            "DL205",
            "would name 21 projected attributes",
            INDEXED.formatted(
                    ", include = {\"id\", \"x\", \"y\", \"z\", " + join(17, "\"f%d\"") + "}")
                + "@AccessPattern(name = \"p\", by = {\"x\", \"y\"})"
                + adopted),
        Arguments.of(
            "DL206",
            "so it projects whole items",
            ONE
                + "record Brief("
                + join(20, "long f%d")
                + ") {} @Entity @AccessPattern(name = \"p\", by = \"x\", returns = Brief.class) record A(@Id long id, String x, "
                + join(20, "long f%d")
                + ") {}"),
        Arguments.of("DL207", "A#p#{state}, has few values", ONE + few("by = \"state\"")),
        Arguments.of("DL207", "has few values", ONE + few("by = {\"state\", \"flag\"}")),
        Arguments.of("DL207", "at any one time", ONE + few("by = \"date\"")),
        Arguments.of("DL207", "at any one time", ONE + few("by = \"hour(at)\"")),
        Arguments.of("DL207", "is the same for every item", ONE + few("sortBy = \"at\"")),
        Arguments.of("DL208", "No pattern reads index Old", indexed + adopted),
        Arguments.of(
            "DL210",
            "The lookup row of A.p needs derived keys, which this table cannot hold: it has no sort key",
            ONE.replace("entities", "sortKey = \"\", entities")
                + "@Entity @Keys(partition = \"a#{id}\") @AccessPattern(name = \"p\", by = \"x\", consistent = true)"
                + adopted),
        Arguments.of(
            "DL210",
            "Aggregate all needs derived keys, which this table cannot hold: it has a numeric key",
            ONE.replace("entities", "numericKeys = \"SK\", entities")
                + "@Entity @Keys(partition = \"a\", sort = \"{id}\") @Aggregate(name = \"all\")"
                + adopted),
        Arguments.of(
            "DL211",
            "so it gets derived keys in GSI1",
            ONE
                + "@Entity @Keys(partition = \"a#{id}\", sort = \"a\") @AccessPattern(name = \"p\", by = \"x\")"
                + adopted),
        Arguments.of(
            "DL303",
            "rows of A.history",
"""
@Table(name = "ttt", entities = A.class, indexes = @Index(name = "Old", partitionKey = "x")) interface T {}
@Entity @History @Keys(index = "Old", partition = "x{x}") @AccessPattern(name = "p", by = "x")
record A(@Id long id, @Attribute(keyOnly = true) String x, @Version long version) {}
"""),
        Arguments.of(
            "DL209",
            "A.withEdges is the name of a read",
            ONE + "@Entity @AccessPattern(name = \"withEdges\", by = \"x\")" + adopted));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource
  void findings(String code, String words, String source) {
    assertThat(Plans.findings(source))
        .singleElement()
        .asString()
        .startsWith("[" + code + "]")
        .contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "by = \"state\", shards = 8",
        "by = {\"state\", \"id\"}",
        "by = \"state\", suppress = \"DL207\""
      })
  void aPartitionOfFewValuesCanBeSpreadOrAccepted(String options) {
    assertThat(Plans.findings(ONE + few(options))).isEmpty();
  }

  private static String few(String options) {
    return "@Entity @AccessPattern(name = \"p\", "
        + options
        + ") record A(@Id long id, State state, boolean flag, LocalDate date, Instant at) {}";
  }

  private static String many(int count, String options) {
    return "@Entity "
        + join(count, "@AccessPattern(name = \"p%1$d\", " + options.replace("%d", "%1$d") + ")")
            .replace("), @", ") @")
        + " record A(@Id long id, "
        + join(count, "long f%d")
        + ") {}";
  }

  private static String join(int count, String format) {
    return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining(", "));
  }
}
