package dev.dynaloom.samples.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** The delivery example's report, in Chromium. */
@EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
class PageTest {
  private static final String PAGE =
      Example.named("delivery").folder().resolve("report.html").toUri().toString();

  private static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() {
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    logs.enable(LogType.BROWSER, Level.ALL);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1366,800",
                "--disable-gpu",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    // With both programs named, Selenium downloads nothing.
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void openPage() {
    browser.get("about:blank");
    browser.manage().logs().get(LogType.PERFORMANCE);
    browser.get(PAGE);
  }

  @Test
  void searchKeepsThePatternsThatHaveEveryWord() {
    int all = shownPatterns().size();

    browser.findElement(By.id("search")).sendKeys("gsi1 ORDER");

    assertThat(shownPatterns()).containsExactly("Order.byCustomer", "OrderItem.byVendor");
    assertThat(browser.findElement(By.id("matches")).getText()).isEqualTo("2 of " + all);
  }

  @Test
  void choosingAPatternHighlightsTheRowsThatItReads() {
    assertThat(highlightedSortKeys()).isEmpty();

    showRowsOf("orderDetails");
    assertThat(highlightedSortKeys())
        .containsExactly("Order#101", "OrderItem#0000000001#", "OrderItem#0000000002#", "Trip#101");

    showRowsOf("Position.inSector");
    assertThat(highlightedSortKeys())
        .containsExactly("Position#ben@example.com", "Position#cho@example.com");
    assertThat(browser.findElement(By.id("chosen")).getText())
        .contains("North", "reads 2 rows (GSI1)");
  }

  @Test
  void makesNoRequestAndLogsNoError() {
    showRowsOf("orderDetails");

    List<String> requested =
        browser.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
            .map(
                entry ->
                    JsonParser.parseString(entry.getMessage())
                        .getAsJsonObject()
                        .getAsJsonObject("message"))
            .filter(event -> event.get("method").getAsString().equals("Network.requestWillBeSent"))
            .map(
                event ->
                    event
                        .getAsJsonObject("params")
                        .getAsJsonObject("request")
                        .get("url")
                        .getAsString())
            .toList();

    assertThat(requested).containsExactly(PAGE);
    // A request that the page's own policy blocked would be logged here.
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  private static void showRowsOf(String pattern) {
    WebElement button = browser.findElement(By.cssSelector("[data-name='" + pattern + "'] button"));
    browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", button);
    button.click();
  }

  private static List<String> shownPatterns() {
    return browser.findElements(By.cssSelector("[data-pattern]")).stream()
        .filter(WebElement::isDisplayed)
        .map(pattern -> pattern.getDomAttribute("data-name"))
        .toList();
  }

  /** By what a reader sees: the other rows are dimmed once a pattern is chosen. */
  private static List<String> highlightedSortKeys() {
    List<WebElement> all = browser.findElements(By.cssSelector(".samples .sort"));
    List<WebElement> bright =
        all.stream().filter(cell -> cell.getCssValue("opacity").equals("1")).toList();
    return bright.equals(all) ? List.of() : bright.stream().map(WebElement::getText).toList();
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
  }
}
