package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionPlansTest {
  private static final String LINES =
      "@ItemCollection(name = \"goods\", by = \"order\", members = {@Member(Order.class), @Member(value = Line.class, sortBy = \"n\")})";
  private static final String PAYMENTS =
      "@ItemCollection(name = \"paid\", by = \"order\", members = {@Member(Order.class), @Member(value = Payment.class, sortBy = {%s})})";
  private static final String TWICE =
      "@ItemCollection(name = \"board\", by = \"order\", consistent = %s, members = {@Member(Order.class), @Member(value = Line.class, name = \"due\", when = \"sent = false\"), @Member(value = Line.class, name = \"rest\", when = \"%s\")})";

  private static String shop(String collections) {
    return "@Table(name = \"ttt\", entities = {Order.class, Line.class, Payment.class})"
        + collections
        + """
        @Suppress("DL207") interface T {}
        @Entity record Order(@Id long order) {}
        @Entity record Line(@Id long order, @Id int n, boolean sent) {}
        @Entity record Payment(@Id long order, @Id Instant at) {}
        """;
  }

  /** Plans a model, and holds it to what its own lock gives back. */
  private static Plan settled(String source) {
    TableModel model = Models.read(source);
    Diagnostics diagnostics = new Diagnostics();
    Plan plan = Plans.attempt(model, null, diagnostics).orElseThrow();
    assertThat(diagnostics.all()).isEmpty();
    assertThat(Plans.of(model, plan.lock().text()).layout()).isEqualTo(plan.layout());
    return plan;
  }

  @Test
  void twoCollectionsLieOnEitherSideOfTheirParent() {
    Plan plan = settled(shop(LINES + PAYMENTS.formatted("\"desc(at)\"")));

    assertThat(Plans.keys(plan))
        .containsExactly(
            "Line: Order#{order} / Order.Line#{n}#",
            "Order: Order#{order} / Order#{order}",
            "Payment: Order#{order} / Order!Payment#{at}#");
    assertThat(plan.layout().pattern("goods").span())
        .isEqualTo(new PatternLayout.Span("Order#", "Order.Line$", false));
    assertThat(plan.layout().pattern("paid").span())
        .isEqualTo(new PatternLayout.Span("Order!Payment#", "Order$", true));
  }

  @Test
  void twoThatBothAscendCannot() {
    assertThat(settled(shop(LINES + PAYMENTS.formatted("\"at\""))).indexCount().lowerBound())
        .isEqualTo(1);
  }

  @Test
  void oneStaysWhereItIsWhenTheOtherGoesOrComes() {
    Plan both = settled(shop(LINES + PAYMENTS.formatted("")));
    Plan alone = Plans.of(shop(LINES));

    assertThat(Plans.of(Models.read(shop(LINES)), both.lock().text()).layout().pattern("goods"))
        .isEqualTo(both.layout().pattern("goods"));
    assertThat(
            Plans.of(Models.read(shop(PAYMENTS.formatted(""))), both.lock().text())
                .layout()
                .pattern("paid"))
        .isEqualTo(both.layout().pattern("paid"));
    assertThat(
            Plans.of(Models.read(shop(LINES + PAYMENTS.formatted(""))), alone.lock().text())
                .layout()
                .pattern("goods"))
        .isEqualTo(alone.layout().pattern("goods"));
  }

  @Test
  void lockedKeysStayBeforeTheirParent() {
    String old = Plans.of(shop(LINES)).lock().text().replace("Order.Line#", "Line#");
    Plan plan = Plans.of(Models.read(shop(LINES)), old);

    assertThat(Plans.keys(plan)).contains("Line: Order#{order} / Line#{n}#");
    assertThat(plan.lock().text()).isEqualTo(old);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTypeIsAMemberTwiceUnderItsNames(boolean consistent) {
    assertThat(
            settled(shop(TWICE.formatted(consistent, "sent = true")))
                .layout()
                .pattern("board")
                .members())
        .extracting(PatternLayout.Member::lead)
        .containsExactly("Order.Line#due#", "Order#", "Order.Line#rest#");
  }

  @Test
  void butNotIfAnItemCouldBeInBoth() {
    assertThat(Plans.findings(shop(TWICE.formatted(false, "n = 1"))))
        .singleElement()
        .asString()
        .contains("DL235", "'due' and 'rest'");
  }

  @Test
  void aCollectionWithoutByHasOnePartition() {
    Plan plan =
        settled(
            shop(
                "@ItemCollection(name = \"all\", members = {@Member(Order.class), @Member(Line.class)})"));

    assertThat(Plans.query(plan, "all")).isEqualTo("table: all");
  }
}
