package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import dev.dynaloom.tools.internal.sample.SampleRow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
  private static final String WORKLOAD =
      "{types: {Order: {count: 1M}}, operations: {Order.create: 50/s, details: 200/s}, budget: 1}";

  @Test
  void theJsonListsEachPatternWithItsKeys() {
    JsonObject report =
        JsonParser.parseString(Shop.TABLE.reports(null).get("report.json")).getAsJsonObject();
    Map<String, JsonObject> patterns = new HashMap<>();
    report
        .getAsJsonArray("patterns")
        .forEach(
            each ->
                patterns.put(
                    each.getAsJsonObject().get("name").getAsString(), each.getAsJsonObject()));

    assertThat(report.get("table").getAsString()).isEqualTo("shop");
    assertThat(report.getAsJsonArray("indexes").get(0).toString())
        .startsWith("{\"name\":\"GSI1\",\"kind\":\"GLOBAL\"");
    assertThat(patterns).hasSameSizeAs(Shop.TABLE.plan().accesses());
    assertThat(patterns.get("User.get").toString())
        .contains("\"operation\":\"GetItem\",\"index\":null", "\"filter\":null", "\"requests\":1");
    assertThat(patterns.get("User.get").get("keyCondition").getAsString())
        .isEqualTo("PK = \"User#{id}\" AND SK = \"User#{id}\"");
    assertThat(patterns.get("Order.byCustomer").get("index").getAsString()).startsWith("GSI");
    assertThat(patterns.get("Order.all").get("operation").getAsString()).isEqualTo("Scan");
    assertThat(patterns.values()).allMatch(pattern -> pattern.get("example").isJsonObject());
  }

  @Test
  void thePageHasItsSectionsInOrderAndLoadsNothing() {
    Document page = Jsoup.parse(Shop.TABLE.reports(WORKLOAD).get("report.html"));

    assertThat(page.select("section").eachAttr("id"))
        .containsExactly(
            "verdict", "model", "patterns", "rows", "writes", "references", "cost", "alternatives");
    assertThat(page.select("[src]")).isEmpty();
    assertThat(page.select("[href]").eachAttr("href")).allMatch(to -> to.matches("#.*|data:,"));
    assertThat(page.select(".notice").text()).contains("DL515");
  }

  @Test
  void everyLinkLeadsToOnePlace(@TempDir Path scratch) throws IOException {
    Document page = Jsoup.parse(Unsound.page(scratch));
    List<String> places = new ArrayList<>(page.select("[id]").eachAttr("id"));
    page.select("option").eachText().forEach(call -> places.add("rows/" + call));

    assertThat(places).doesNotHaveDuplicates();
    assertThat(page.select("a[href]").eachAttr("href"))
        .allMatch(to -> places.contains(to.substring(1)));
    assertThat(page.select(".costs .entry, .heat .entry"))
        .isNotEmpty()
        .allMatch(row -> row.select("a").size() == 1);
  }

  @Test
  void aPatternMarksTheRowsThatItReads() {
    Document page = Jsoup.parse(Shop.TABLE.reports(null).get("report.html"));
    String details = page.selectFirst("option:matches(^details$)").attr("data-number");

    assertThat(page.select("tr[data-used-by~=\\b" + details + "\\b] .label").eachText())
        .containsExactlyInAnyOrder("Order", "Line", "Line");
  }

  @Test
  void theMarkdownCarriesTheSameFacts() {
    Map<String, String> files = Shop.TABLE.reports(WORKLOAD);
    Document page = Jsoup.parse(files.get("report.html"));
    List<String> facts =
        page.select(
                ".lede, .tiles strong, .patterns code, .why p, .why li, .samples code, .number:not(th, .gauge, .patterns td), .terms dd, .ties td, .costs .assumed, .writes td .assumed, #assumptions li")
            .eachText();

    assertThat(facts).hasSizeGreaterThan(100);
    String markdown = Markdown.render(files.get("report.md")).text();
    assertThat(facts.stream().filter(fact -> !markdown.contains(fact))).isEmpty();
  }

  @Test
  void showsChangesAgainstTheLock() {
    String changed =
        Shop.SOURCE.replace("String title) {}\n@Entity", "@Unique String title) {}\n@Entity");
    Compiled table = Compiled.of(changed, Shop.TABLE.plan().lock().text());

    Document page = Jsoup.parse(table.reports(null).get("report.html"));

    assertThat(page.select(".tiles div").last().text()).contains("need a backfill");
    assertThat(page.select(".notice.backfill").text()).contains("title");
  }

  @Test
  void isTheSameEachTime() {
    assertThat(Compiled.of(Shop.SOURCE).reports(WORKLOAD)).isEqualTo(Shop.TABLE.reports(WORKLOAD));
  }

  @Test
  void copesWithHandMadeKeysThatRefuseSomeValues() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "old", entities = {Day.class, Mail.class}) interface Old {}
            @Entity @Keys(partition = "d#{at:yyyy-MM-dd}", sort = "day") record Day(@Id Instant at) {}
            @Entity @Keys(partition = "m#{email}.x", sort = "mail") record Mail(@Id String email) {}
            """);

    assertThat(table.reports(null).get("report.json"))
        .contains("d#2026-03-01", "d#2026-03-02", "Mail.create");
  }

  @Test
  void makesUpSamplesForEveryFieldType() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "kinds", entities = {All.class, Flag.class}) interface Kinds {}
            record Tree(String name, List<Tree> children) {}
            sealed interface Sum permits Both, Leaf {}
            record Both(Sum left, Sum right) implements Sum {}
            record Leaf() implements Sum {}
            @Entity record Flag(@Id boolean on) {}
            @Entity record All(@Id char c, @Id YearMonth m, byte b, BigInteger i, float f, byte[] bytes,
                LocalTime t, LocalDateTime dt, OffsetDateTime odt, OffsetTime ot, ZonedDateTime z, Duration d,
                Period p, Year y, MonthDay md, ZoneId zone, ZoneOffset offset, Set<Boolean> flags,
                Map<Integer, Set<byte[]>> map, Optional<Tree> tree, Sum sum, @Version long version) {}
            """);

    assertThat(table.under(null).samples())
        .extracting(SampleRow::type)
        .containsExactly("All", "All", "All", "Flag", "Flag");
    assertThat(table.reports(null)).containsOnlyKeys("report.html", "report.md", "report.json");
  }
}
