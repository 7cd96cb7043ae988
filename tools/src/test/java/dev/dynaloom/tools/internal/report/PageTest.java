package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The page as a reviewer uses it. */
@EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
class PageTest {
  private static final String SEARCH = "#search";
  private static final String PATTERN_NAMES = ".patterns .entry th a";

  /** By what a reader sees: the sort keys of a call's rows are bold. */
  private static final String BOLD = "getComputedStyle(e).fontWeight >= 700";

  private static final Map<String, String> PAGES = new HashMap<>();
  private static Browser browser;

  @BeforeAll
  static void writePagesAndStartBrowser(@TempDir Path folder) throws IOException {
    Map<String, String> pages =
        Map.of(
            "shop",
                Shop.TABLE
                    .reports("operations: {Tagging.link: 5/s, details: 200/s}")
                    .get("report.html"),
            "unsound", Unsound.page(folder),
            "large", Compiled.of(DiagramTest.thirtyEntities()).reports(null).get("report.html"));
    for (var page : pages.entrySet()) {
      Path file = Files.writeString(folder.resolve(page.getKey() + ".html"), page.getValue());
      PAGES.put(page.getKey(), file.toUri().toString());
    }
    browser = new Browser();
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void nothingWasLogged() {
    assertThat(browser.messages()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "shop, pattern/Order.open",
    "shop, write/Tagging.link",
    "unsound, finding/DL515/1",
    "large, write/Vehicle.update"
  })
  void anEntryLinksToItsOwnAddress(String page, String address) {
    open(page, "");
    browser.click(at(address) + " a");
    assertThat(browser.url()).endsWith(".html#" + address);

    browser.open(browser.url(), Browser.PHONE);

    assertThat(browser.isInView(at(address))).isTrue();
    assertThat(browser.find(".current").getDomAttribute("id")).isEqualTo(address);
  }

  @Test
  void aChosenPatternHasAnAddress() {
    open("shop", "");
    browser.find("#chooser").sendKeys("details");

    browser.open(browser.url(), Browser.DESKTOP);

    assertThat(browser.find("#chooser").getDomProperty("value")).isEqualTo("details");
    assertThat(pickedRows()).hasSize(3).allMatch(key -> key.matches("Order(\\.Line)?#.*"));
    assertThat(browser.isInView("tr.picked .sort")).isTrue();
    assertThat(browser.shown("#chosen"))
        .singleElement()
        .asString()
        .contains("reads 3 rows in the table");

    browser.click("#chosen a");
    assertThat(browser.isInView(at("pattern/details"))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"#rows/Gone.get", "#pattern/Gone.get", "#%E0%A4%A", "#search/"})
  void anAddressThatNamesNothingShowsTheWholeReport(String hash) {
    open("shop", hash);

    assertThat(browser.shown(PATTERN_NAMES)).hasSameSizeAs(Shop.TABLE.plan().accesses());
    assertThat(browser.shown(".kinds")).isNotEmpty();
    assertThat(pickedRows()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "shop, pattern/User.getByEmail, 2",
    "shop, write/Tagging.link, 4",
    "large, write/Vehicle.update, 1"
  })
  void backLeavesTheRowsAndForwardReturnsToThem(String page, String address, int rows) {
    open(page, "");
    browser.click(at(address) + " .show");
    List<String> picked = pickedRows();
    assertThat(picked).hasSize(rows);

    browser.back();
    assertThat(browser.isInView(at(address))).isTrue();
    assertThat(browser.find("#chooser").getDomProperty("value")).isEmpty();
    assertThat(pickedRows()).isEmpty();

    browser.forward();
    assertThat(address).endsWith("/" + browser.find("#chooser").getDomProperty("value"));
    assertThat(pickedRows()).isEqualTo(picked);
    assertThat(browser.isInView("#chosen")).isTrue();
  }

  @Test
  void searchKeepsWhatHasEveryWordAndIsOneStepOfTheHistory() {
    open("shop", "");
    browser.find(SEARCH).sendKeys("gsi ORDER query");
    assertThat(browser.shown(PATTERN_NAMES)).containsExactly("Order.byCustomer", "Order.open");
    assertThat(browser.shown("#matches")).containsExactly("2 matches for “gsi ORDER query”");

    browser.click(at("pattern/Order.open") + " .show");
    assertThat(browser.find(SEARCH).getDomProperty("value")).isEmpty();
    browser.back();
    assertThat(browser.find(SEARCH).getDomProperty("value")).isEqualTo("gsi ORDER query");
    assertThat(browser.shown(PATTERN_NAMES)).hasSize(2);
    browser.back();
    assertThat(browser.url()).isEqualTo(PAGES.get("shop"));
    assertThat(browser.shown(PATTERN_NAMES)).hasSameSizeAs(Shop.TABLE.plan().accesses());
  }

  @Test
  void aWriteIsFoundByItsNameAndReachedFromTheCostsAndTheLoad() {
    open("shop", "#search/tagging.link");
    assertThat(browser.shown("h2")).containsExactly("Writes", "Cost and load");
    assertThat(browser.shown(".writes .entry th a")).containsExactly("Tagging.link");

    for (String table : List.of(".costs", ".heat")) {
      browser.click(table + " .found a");
      assertThat(browser.isInView(at("write/Tagging.link"))).isTrue();
      browser.back();
    }
  }

  @Test
  void paperGetsTheWholeReportWhateverTheScreenShows() {
    open("shop", "");
    List<String> whole = browser.printed();
    assertThat(browser.shownOnPaper(PATTERN_NAMES)).hasSameSizeAs(Shop.TABLE.plan().accesses());
    assertThat(whole).hasSizeGreaterThan(5);

    browser.find(SEARCH).sendKeys("byCustomer");
    assertThat(browser.shown(PATTERN_NAMES)).hasSize(1);
    assertThat(browser.printed().equals(whole)).as("the same after a search").isTrue();
    assertThat(browser.shown(".why p")).as("reasons are closed again").isEmpty();

    browser.click(".found .show");
    assertThat(browser.printed().equals(whole)).as("the same with rows chosen").isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"shop", "unsound"})
  void aPhoneShowsEverythingWithoutScrollingSideways(String page) {
    open(page, "");
    List<String> sections = browser.shown("nav a:not(.home)");
    List<String> figures = browser.shownWhere("tbody .number:not(:empty)", "true");

    browser.open(PAGES.get(page), Browser.PHONE);

    assertThat(browser.shown("nav a")).isEqualTo(sections);
    assertThat(browser.shownWhere("tbody .number:not(:empty)", "true"))
        .isEqualTo(figures)
        .anyMatch(text -> text.startsWith("$"));
    assertThat(
            browser.shownWhere(
                "body *:not(thead, thead *)", "e.getBoundingClientRect().right > innerWidth"))
        .isEmpty();
    assertThat(
            browser.shownWhere(
                "tbody .number",
                "!/[a-z]/.test(getComputedStyle(e, '::before').content.replace('none', ''))"))
        .as("figures without a heading")
        .isEmpty();
    assertThat(browser.shownWhere(".keys", "e.offsetWidth < 300")).isEmpty();
    assertThat(
            browser.shownWhere(
                "svg text", "parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a >= 11"))
        .contains("User", "name")
        .isEqualTo(browser.shownWhere("svg text", "true"));
  }

  @Test
  void theKeyboardAloneFindsAPatternAndItsRows() {
    open("shop", "");

    browser.press("/", "byCustomer", Keys.ENTER);
    assertThat(browser.focused().getText()).isEqualTo("Order.byCustomer");
    assertThat(browser.focused().getCssValue("outline-style")).isEqualTo("solid");
    browser.press(Keys.TAB, Keys.ENTER);
    assertThat(browser.focused().getDomProperty("value")).isEqualTo("Order.byCustomer");
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP);
    assertThat(browser.url()).endsWith("#rows/Order.open");

    browser.back();
    assertThat(browser.focused().getText()).isEqualTo("Show rows");
    browser.press(Keys.TAB, Keys.SPACE);
    assertThat(browser.shown(".why p")).singleElement().asString().contains("global index");
    browser.press("/", Keys.ESCAPE);
    assertThat(browser.shown(PATTERN_NAMES)).hasSameSizeAs(Shop.TABLE.plan().accesses());
  }

  @Test
  void anUnsoundDesignSaysWhatIsWrongAndLeadsToTheCause() {
    open("unsound", "");

    assertThat(browser.shown(".tiles .bad"))
        .satisfiesExactly(
            findings -> assertThat(findings).isEqualTo("Findings 6 2 errors, 4 warnings"),
            cost -> assertThat(cost).endsWith("on demand, over the budget of $500.00"));
    assertThat(browser.shown(".tiles .warn"))
        .anyMatch(tile -> tile.endsWith("stored rows need a backfill"));
    assertThat(browser.shown("#verdict .tag"))
        .contains("warning DL510", "warning DL515", "lock: backfill");
    assertThat(browser.shown("h2"))
        .contains(
            "What this change costs",
            "Waiting for finish",
            "References and totals",
            "Tenants",
            "Alternatives");
    assertThat(browser.shown(".heat tr:has(.level5)"))
        .isNotEmpty()
        .allMatch(row -> row.contains("1,600 160%"));
    assertThat(browser.find(".gauge.level5").getCssValue("background-color"))
        .isEqualTo("rgba(194, 43, 43, 1)");

    browser.click(".tiles div:last-child a");
    assertThat(browser.shown(".current")).singleElement().asString().startsWith("lock: backfill");
    browser.click(at("finding/DL510/1") + " span a");
    assertThat(browser.isInView(at("write/Issue.create"))).isTrue();
  }

  @Test
  void withoutScriptsItIsWholeAndHasNoDeadControls() {
    browser.withoutScripts(() -> open("shop", "#write/Tagging.link"));

    assertThat(browser.shown(PATTERN_NAMES)).hasSameSizeAs(Shop.TABLE.plan().accesses());
    assertThat(browser.shown("input, select, .show")).isEmpty();
    assertThat(browser.isInView(at("write/Tagging.link"))).isTrue();
  }

  @Test
  void makesNoRequest() {
    open("unsound", "");
    browser.click(".show");

    assertThat(browser.requests()).containsExactly(PAGES.get("unsound"));
  }

  private static void open(String page, String hash) {
    browser.open(PAGES.get(page) + hash, Browser.DESKTOP);
  }

  private static String at(String address) {
    return "[id='" + address + "']";
  }

  private static List<String> pickedRows() {
    return browser.shownWhere(".samples .sort code", BOLD);
  }
}
