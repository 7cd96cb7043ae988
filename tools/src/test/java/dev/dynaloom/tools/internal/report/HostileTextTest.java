package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.dynaloom.testsupport.ExportCheckers;
import dev.dynaloom.tools.internal.design.Compiled;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** Names and values that are markup in some output stay text in all of them. */
class HostileTextTest {
  private static final String KEY = "</script>|${x}$${y}%{z}\"'\\: #";
  private static final String PREFIX = "<i>*?${p}";
  private static final List<String> VALUES =
      List.of(
          "</script><img src=x onerror=alert(1)>",
          "a | b \\| c",
          "${x} {{table}} $1",
          "\"quoted\" 'single' `tick` &amp;",
          "[link](https://example.com) **bold** _em_ <!--");
  private static final Compiled TABLE =
      Compiled.of(
          """
          @Table(name = "1.odd-name", entities = Note.class, partitionKey = %s, sortKey = "no",
              ttlAttribute = "007", indexes = @Index(name = "by.text-1", partitionKey = "<b>"))
          interface Odd {}
          @Entity
          @Keys(partition = "<i>*?${{p}}#{id}", sort = "note")
          @AccessPattern(name = "byText", by = "text")
          @AccessPattern(name = "odd", when = "text = '</td>|'", scan = true)
          record Note(@Id long id, @Attribute(name = "<b>") String text, @Ttl Instant expires) {}
          """
              .formatted(new Gson().toJson(KEY)));
  private static final String WORKLOAD =
      "{deployment: {billing: provisioned}, roles: {web: [Note.get]}, types: {Note: {samples: "
          + new Gson().toJson(VALUES.stream().map(text -> Map.of("text", text)).toList())
          + "}}}";

  @Test
  void inThePage() {
    Document page = Jsoup.parse(TABLE.reports(WORKLOAD).get("report.html"));

    assertThat(page.select("script")).hasSize(1);
    assertThat(page.select("img")).isEmpty();
    assertThat(page.select(".cells span").eachText())
        .containsAll(VALUES.stream().map(value -> "<b> " + value).toList());
    assertThat(page.select("thead code").eachText()).contains(KEY);
    assertThat(page.select("option").eachAttr("data-condition"))
        .contains(KEY + " = \"" + PREFIX + "#1\" AND no = \"note\"");
  }

  @Test
  void inTheMarkdown() {
    Document page = Markdown.render(TABLE.reports(WORKLOAD).get("report.md"));

    assertThat(page.select("script, img, a, em, b, i")).isEmpty();
    assertThat(page.select("td").eachText()).containsAll(VALUES);
    assertThat(page.select("th").eachText()).contains(KEY);
    assertThat(page.select("td").eachText()).anyMatch(cell -> cell.endsWith("<b> = '</td>|'"));
    for (Element table : page.select("table")) {
      assertThat(table.select("tr"))
          .extracting(Element::childrenSize)
          .containsOnly(table.select("th").size());
    }
  }

  @Test
  void inJson() {
    for (String json :
        List.of(
            TABLE.reports(WORKLOAD).get("report.json"),
            TABLE.exports(WORKLOAD).get("workbench.json"))) {
      assertThat(strings(JsonParser.parseString(json))).containsAll(VALUES).contains(KEY);
    }
  }

  @Test
  void inAPolicy() {
    assertThat(strings(JsonParser.parseString(TABLE.exports(WORKLOAD).get("iam-web.json"))))
        .contains("<i>${*}${?}${$}{p}#*");
  }

  @Test
  void inCloudFormation() {
    Object template = new Yaml().load(TABLE.exports(WORKLOAD).get("cloudformation.yaml"));

    assertThat(strings(new Gson().toJsonTree(template))).contains(KEY, "no", "007", "<b>");
  }

  @Test
  @EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
  void forCfnLint(@TempDir Path folder) throws IOException {
    Path template = folder.resolve("cloudformation.yaml");
    Files.writeString(template, TABLE.exports(WORKLOAD).get("cloudformation.yaml"));

    assertThat(ExportCheckers.cfnLint(List.of(template)))
        .isEqualTo(new ExportCheckers.Outcome(0, ""));
  }

  @Test
  @EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
  void forOpenTofu(@TempDir Path folder, @TempDir Path empty) throws IOException {
    String terraform = TABLE.exports(WORKLOAD).get("terraform.tf");
    Files.writeString(folder.resolve("main.tf"), terraform);
    String literal = terraform.replaceFirst("(?s).*?hash_key *= ([^\n]*).*", "$1");

    ExportCheckers.Outcome format = ExportCheckers.tofu(folder, "", "fmt", "-check", "-diff");

    assertThat(format.status()).as(format.output()).isZero();
    assertThat(ExportCheckers.tofu(empty, "base64encode(" + literal + ")", "console").output())
        .contains(
            '"' + Base64.getEncoder().encodeToString(KEY.getBytes(StandardCharsets.UTF_8)) + '"');
  }

  private static List<String> strings(JsonElement json) {
    if (json.isJsonPrimitive()) {
      return json.getAsJsonPrimitive().isString() ? List.of(json.getAsString()) : List.of();
    }
    Collection<JsonElement> children =
        json.isJsonObject()
            ? json.getAsJsonObject().asMap().values()
            : json.isJsonArray() ? json.getAsJsonArray().asList() : List.of();
    return children.stream().flatMap(child -> strings(child).stream()).toList();
  }
}
