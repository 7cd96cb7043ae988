package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {

  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.dynaloom.processor.internal.plan.Examples#budgets")
  void staysWithinItsBudgetAndWithinItsLock(String name, String source, int budget) {
    TableModel model = Models.read(source);
    Diagnostics diagnostics = new Diagnostics();
    Plan plan = Plans.attempt(model, null, diagnostics).orElseThrow();

    assertThat(diagnostics.all()).isEmpty();
    assertThat(plan.indexCount().used()).isLessThanOrEqualTo(budget);
    assertThat(plan.indexCount().isFewest()).isTrue();
    assertThat(plan.indexCount().cutShort()).isFalse();
    assertThat(plan.layout().patterns())
        .noneMatch(p -> p.operation() == PatternLayout.Operation.SCAN);

    assertThat(plan.accesses())
        .allSatisfy(access -> assertThat(access.proved()).hasSizeGreaterThan(1));

    Plan again = Plans.of(model, plan.lock().text());
    assertThat(again.lock().changes()).isEmpty();
    assertThat(again.lock().text()).isEqualTo(plan.lock().text());
    assertThat(again.layout()).isEqualTo(plan.layout());
    assertThat(again.accesses()).isEqualTo(plan.accesses());
    assertThat(again.indexCount()).isEqualTo(plan.indexCount());
  }

  @Test
  void blogHasTheKeysOfTheArticle() {
    assertThat(Plans.keys(Plans.of(Examples.BLOG)))
        .containsExactly(
            "Post: Post-{id} / Post-{id}",
            "Tag: Tag-{id} / Tag-{id}",
            "Tagging: Post-{post} / Tag-{tag}",
            "Tagging.mirror: Tag-{tag} / Post-{post}");
  }

  @Test
  void friendsHasTheKeysOfTheArticle() {
    Plan plan = Plans.of(Examples.FRIENDS);

    assertThat(Plans.keys(plan))
        .containsExactly(
            "Friend: User-{a} / Pred-Friend-User-{b}",
            "Location: Location-{id} / Location-{id}",
            "Marriage: User-{a} / Pred-Married-User-{b}",
            "Meeting: User-{a} / Pred-MeetingPlace-User-{b}-Location-{place}",
            "Meeting.via: User-{a} / Pred-MeetingPlace-Location-{place}-User-{b}",
            "Sibling: User-{a} / Pred-Sibling-User-{b}",
            "User: User-{id} / User-{id}");
    assertThat(plan.layout().catalogue())
        .extracting(Layout.CatalogueRow::sortKey)
        .containsExactly("Pred-Friend", "Pred-Married", "Pred-MeetingPlace", "Pred-Sibling");
    assertThat(plan.layout().pattern("Meeting.from").kinds()).containsExactly("Meeting");
    assertThat(plan.layout().pattern("Meeting.fromVia").kinds()).containsExactly("Meeting.via");
    assertThat(plan.layout().pattern("User.withEdges").kinds())
        .containsExactly("User", "Friend", "Marriage", "Meeting", "Sibling");
  }

  @Test
  void ordersUseTheTableOneLocalAndOneGlobalIndex() {
    assertThat(Plans.keys(Plans.of(Examples.ORDERS)))
        .containsExactly(
            "Order: Order#{customer} / Order#{at}#{number}",
            "Order GSI1: Order#byWarehouse#{warehouse} / Order#{at}#{customer}#{number}",
            "Order LSI1: Order#{customer} / Order#{state}#{at}#{number}");
  }

  @Test
  void theBoundNamesTheTypeThatForcesIt() {
    IndexCount count = Plans.of(Examples.AUDIOBOOKS).indexCount();

    assertThat(count.lowerBound()).isEqualTo(3);
    assertThat(count.forcedBy()).isEqualTo("Mapping");
    assertThat(count.explanation())
        .startsWith("It takes at least 3 global indexes, as Mapping has");
  }
}
