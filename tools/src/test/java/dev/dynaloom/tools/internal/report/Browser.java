package dev.dynaloom.tools.internal.report;

import com.google.gson.JsonParser;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.print.PrintOptions;

/** Chromium, asked only about what a reader does and sees. */
final class Browser implements AutoCloseable {
  static final int DESKTOP = 1366;
  static final int PHONE = 390;

  private final ChromeDriver driver;

  Browser() {
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    logs.enable(LogType.BROWSER, Level.ALL);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-sync",
                "--disable-background-networking",
                "--disable-component-update");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    // With both programs named, Selenium downloads nothing.
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  /** Loads the page afresh, as from a link in another one. */
  void open(String url, int width) {
    driver.get("about:blank");
    driver.manage().logs().get(LogType.PERFORMANCE);
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    driver.get(url);
  }

  void withoutScripts(Runnable reading) {
    driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    try {
      reading.run();
    } finally {
      driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
    }
  }

  String url() {
    return driver.getCurrentUrl();
  }

  void back() {
    driver.navigate().back();
    settle();
  }

  void forward() {
    driver.navigate().forward();
    settle();
  }

  void click(String selector) {
    WebElement element = find(selector);
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    settle();
    element.click();
    settle();
  }

  /** Sends keys to whatever has the focus. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  WebElement focused() {
    return driver.switchTo().activeElement();
  }

  /** The text of each that is displayed. */
  List<String> shown(String selector) {
    return each(selector, "true", "e.innerText.replace(/\\s+/g, ' ').trim()");
  }

  /** The text of each that is displayed and passes a test of {@code e} in JavaScript. */
  List<String> shownWhere(String selector, String test) {
    return each(selector, test, "e.textContent.trim()");
  }

  /** Whether it begins in the window, where no bar covers it. */
  boolean isInView(String selector) {
    settle();
    return Boolean.TRUE.equals(
        driver.executeScript(
            """
            const box = arguments[0].getBoundingClientRect();
            return arguments[0].contains(document.elementFromPoint(box.left + 5, box.top + 5));
            """,
            find(selector)));
  }

  /** What is drawn on each sheet of the printed document, compressed as the PDF holds it. */
  List<String> printed() {
    byte[] pdf = Base64.getDecoder().decode(driver.print(new PrintOptions()).getContent());
    return Pattern.compile("(?s)stream\n(.*?)\nendstream")
        .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
        .results()
        .map(stream -> stream.group(1))
        .toList();
  }

  /** The text of each that is displayed under the styles for paper. */
  List<String> shownOnPaper(String selector) {
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
    try {
      return shown(selector);
    } finally {
      driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
    }
  }

  /** Since the page was opened. */
  List<String> requests() {
    return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
        .map(
            entry ->
                JsonParser.parseString(entry.getMessage())
                    .getAsJsonObject()
                    .getAsJsonObject("message"))
        .filter(event -> event.get("method").getAsString().equals("Network.requestWillBeSent"))
        .map(
            event ->
                event.getAsJsonObject("params").getAsJsonObject("request").get("url").getAsString())
        .toList();
  }

  /** Since the last call. A request that the page's own policy blocked is among them. */
  List<LogEntry> messages() {
    return driver.manage().logs().get(LogType.BROWSER).getAll();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private List<String> each(String selector, String test, String text) {
    Object texts =
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility() && (%s)).map(e => %s)"
                .formatted(test, text),
            selector);
    return ((List<?>) texts).stream().map(String::valueOf).toList();
  }

  private void settle() {
    driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
  }
}
