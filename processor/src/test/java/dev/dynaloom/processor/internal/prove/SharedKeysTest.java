package dev.dynaloom.processor.internal.prove;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.internal.plan.Plans;
import org.junit.jupiter.api.Test;

class SharedKeysTest {
  private static final String A =
      "@Entity @Keys(partition = \"x#{id}\", sort = \"A\", overlapping = true) record A(@Id String id) {}";
  private static final String B = A.replace("record A", "record B");

  @Test
  void bothTypesMustSaySo() {
    assertThat(Plans.findings(table("") + A + B)).isEmpty();
    assertThat(Plans.findings(table("") + A + B.replace("true", "false")))
        .singleElement()
        .asString()
        .startsWith("[DL301]")
        .contains("overlapping = true");
  }

  @Test
  void withoutATypeAttributeOneMustHaveMoreFixedText() {
    String untyped = table(", typeAttribute = \"\"");

    assertThat(Plans.findings(untyped + A + B.replace("\"A\"", "\"{id}\""))).isEmpty();
    assertThat(Plans.findings(untyped + A + B))
        .singleElement()
        .asString()
        .startsWith("[DL301]")
        .doesNotContain("overlapping");
  }

  @Test
  void aCountedNodeCannotOverlap() {
    String edge =
        "@Edge(enforced = %s) record E(@From(A.class) String a, @To(B.class) String b) {}";

    assertThat(Plans.findings(table(", edges = E.class") + A + B + edge.formatted(true)))
        .hasSize(2)
        .allMatch(finding -> finding.startsWith("[DL314]") && finding.contains("E is counted"));
    assertThat(Plans.findings(table(", edges = E.class") + A + B + edge.formatted(false)))
        .isEmpty();
  }

  @Test
  void anIndexMustShowTheTypeAndCannotOverlapItself() {
    String index = ", indexes = @Index(name = \"GSI1\", partitionKey = \"GP\", include = {%s})";
    String indexed =
        "@Keys(index = \"GSI1\", partition = \"a#{id}\"%s) @AccessPattern(name = \"find\", by = \"id\", index = \"GSI1\")"
            + A
            + B;
    String typed = table(index.formatted("\"id\", \"_type\""));

    assertThat(Plans.findings(typed + indexed.formatted(""))).isEmpty();
    assertThat(Plans.findings(table(index.formatted("\"id\"")) + indexed.formatted("")))
        .singleElement()
        .asString()
        .startsWith("[DL315]");
    assertThat(Plans.findings(typed + indexed.formatted(", overlapping = true")))
        .singleElement()
        .asString()
        .startsWith("[DL314]");
  }

  private static String table(String options) {
    return "@Table(name = \"ttt\", entities = {A.class, B.class}" + options + ") interface T {}";
  }
}
