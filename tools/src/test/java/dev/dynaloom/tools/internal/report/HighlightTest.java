package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Shop;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sample rows that the page picks out for one call. */
class HighlightTest {
  private static final Document SHOP = Jsoup.parse(Shop.TABLE.reports(null).get("report.html"));
  private static final Document WORK = Jsoup.parse(Unsound.LOCKED.reports(null).get("report.html"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          User.create    | User, User guard
          Tagging.link   | Tag, Tagging, Tagging mirror, User
          Friend.unlink  | Friend, Friend mirror, User, User
          Visit.link     | Visit, Visit in an index
          Tag.delete     | Tag
          Order.create   | Order, Order in an index, Order in an index
          """)
  void aWritePicksItsOwnRowsAndItsNodes(String write, String rows) {
    assertThat(picked(SHOP, write)).containsExactlyInAnyOrder(rows.split(", ", -1));
  }

  @Test
  void aChildsWritePicksItsParentAndItsGroup() {
    assertThat(picked(WORK, "Note.create"))
        .containsExactlyInAnyOrder("Note", "Note totals", "Issue", "Issue in an index");
  }

  @Test
  void aParentsWritePicksTheCopiesOfItsOwnChildrenOnly() {
    assertThat(picked(WORK, "Org.update"))
        .containsExactlyInAnyOrder(
            "Org", "Issue", "Issue", "Issue in an index", "Issue in an index");
    assertThat(picked(WORK, "Org.create")).containsExactly("Org");
  }

  @Test
  void anUpdateLeavesOutTheRowsThatItDoesNotChange() {
    Document page =
        Jsoup.parse(
            Shop.TABLE.reports("operations: {User.update: {changes: name}}").get("report.html"));

    assertThat(picked(page, "User.update")).containsExactly("User");
  }

  @Test
  void whereThePageLeavesRowsOutEachCallKeepsSome() {
    Document page =
        Jsoup.parse(
            Shop.TABLE
                .reports("types: {Order: {samples: [" + "{},".repeat(1500) + "]}}")
                .get("report.html"));

    assertThat(page.text()).contains("sample rows are shown");
    assertThat(page.select("option[data-number]").eachText())
        .contains("User.get")
        .allMatch(call -> !picked(page, call).isEmpty());
  }

  private static List<String> picked(Document page, String call) {
    String number =
        page.select("option").stream()
            .filter(option -> option.text().equals(call))
            .findFirst()
            .orElseThrow()
            .attr("data-number");
    return page.select("tr[data-used-by~=\\b" + number + "\\b]").stream()
        .map(
            row ->
                row.select(".sort + td").text()
                    + (row.closest("[id^=index/]") == null ? "" : " in an index"))
        .toList();
  }
}
