package dev.dynaloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ReadCommandsTest {
  private static Sandbox table;
  private static Operator office;

  @BeforeAll
  static void seed() {
    table = Sandbox.open(Engine.MOTO);
    office = Operator.ofOffice(table);
    office.app().seed("office", table);
  }

  @AfterAll
  static void deleteTheTable() {
    table.close();
  }

  @Test
  void getShowsAValueOrSaysWhyThereIsNone() {
    assertThat(office.run("get", "Memo", "m").clean())
        .isEqualTo("id       m\ntext     second\nversion  2\n");
    assertThat(office.run("get", "memo", "none").exits(2).err())
        .contains("does not exist in table " + table.name());
    assertThat(office.run("get", "memo", "gone").exits(2).err()).contains("has expired");
    assertThat(office.run("get", "Friend", "acme", "2", "1", "--json").column("org"))
        .containsExactly("acme");
  }

  @Test
  void storedTextStaysText() {
    for (Ran ran :
        List.of(
            office.run("get", "Specimen", "-1"),
            office.run("get", "Specimen", "-1", "--rows"),
            office.run("get", "Specimen", "-1", "--json"))) {
      assertThat(ran.clean())
          .contains("a\\u001b[2J\\r\\n\\u009b\\u202e\\u2028", "é😀")
          .doesNotContain("\033", "\r", "\u009b", "\u202e");
    }
    assertThat(office.run("get", "Specimen", "-1", "--json").column("text"))
        .containsExactly("a\033[2J\r\n\u009b\u202e\u2028\"\\ é😀");
    assertThat(office.run("get", "Specimen", "\033[2J").fails())
        .contains("\\u001b[2J")
        .doesNotContain("\033");
  }

  @Test
  void rowsAreAllThatAValueOwns() {
    assertThat(roles("Person", "acme", "1")).containsExactlyInAnyOrder("main", "guard", "lookup");
    assertThat(roles("Friend", "acme", "2", "1")).containsExactly("main", "main");
    assertThat(roles("Memo", "m")).containsExactly("main", "history", "history");
    assertThat(roles("Memo", "gone")).contains("main");
  }

  @Test
  void aQueryTakesItsKeyPartsARangeAnOrderAndALimit() {
    assertThat(ids("Sale.ofShop", "York")).containsExactly("1", "2");
    assertThat(ids("Sale.ofShop", "York", "--descending", "--limit", "1")).containsExactly("2");
    assertThat(ids("Sale.ofShop", "York", "2024-05-20T07:05:29.123456789Z")).containsExactly("1");
    assertThat(ids("Sale.ofShop", "York", "--from", "2024-05-20T07:06:00Z")).containsExactly("2");
    assertThat(ids("Sale.ofShop", "York", "--to", "2024-05-20T07:06:00Z")).containsExactly("1");
    assertThat(ids("Sale.ofShop", "Bath")).isEmpty();
    assertThat(ids("Sale.all")).containsExactlyInAnyOrder("1", "2", "3");
    assertThat(ids("Person.joined", "acme", "2024-05-20", "--from", "2", "--to", "5"))
        .containsExactly("2");
    assertThat(office.run("query", "Sale.ofShop", "York").clean())
        .isEqualTo(
            """
        id  shop  at                              price
        1   York  2024-05-20T07:05:29.123456789Z  9.5
        2   York  2024-05-20T07:06:29.123456789Z  100
        """);
  }

  @Test
  void everyKindOfPatternAnswers() {
    office.run("rebuild-aggregates", "--yes").clean();

    assertThat(office.run("query", "Person.tagged", "acme", "t2", "--json").clean())
        .isEqualTo(
            "{\"type\":\"Person\",\"value\":{\"org\":\"acme\",\"id\":2,\"email\":\"2@acme\"},\"partial\":true}\n");
    assertThat(office.run("query", "Friend.from", "acme", "2", "--json").column("other"))
        .containsExactly("1");
    assertThat(office.run("query", "Memo.history", "m", "--json").column("text"))
        .containsExactly("first", "second");
    assertThat(office.run("query", "Sale.best", "2024-05", "--json").column("sum.price"))
        .containsExactly("109.5", "1");
    assertThat(office.run("query", "Sale.best", "2024-05", "--from", "2", "--json").column("shop"))
        .containsExactly("York");
    assertThat(office.run("query", "Person.withEdges", "acme", "1").clean())
        .contains("Person:\n", "Friend:\n");
    try (Sandbox bills = Sandbox.open(Engine.MOTO)) {
      office.app().seed("billing", bills);
      Operator billing = new Operator(office.app(), "billing", bills);
      assertThat(billing.run("query", "statement", "a1", "--json").column("account")).hasSize(3);
      assertThat(
              billing.run("query", "statement", "a1", "--json", "--limit", "1").column("account"))
          .hasSize(2);
    }
  }

  @Test
  void explainShowsTheRequestsWithoutATable() {
    try (Sandbox none = Sandbox.open(Engine.MOTO)) {
      Operator offline = Operator.ofOffice(none);

      assertThat(offline.run("get", "Plan", "gold", "--explain").clean())
          .contains(
              "{\"TableName\":\""
                  + none.name()
                  + "\",\"Key\":{\"PK\":{\"S\":\"Plan#gold\"},\"SK\":{\"S\":\"Plan#gold\"}},\"ConsistentRead\":true}");
      JsonObject sharded =
          offline.run("query", "Sale.ofShop", "York", "--explain", "--json").exits(0).json();
      assertThat(sharded.getAsJsonArray("requests"))
          .hasSize(2)
          .allMatch(request -> request.getAsJsonObject().has("KeyConditionExpression"));
    }
  }

  @Test
  void aMistakeIsNamed() {
    assertThat(office.run("get", "Persn", "1").fails()).contains("Did you mean 'Person'?");
    assertThat(office.run("get", "Person", "1").fails())
        .contains("Person takes <org> <id>, but was given 1");
    assertThat(office.run("get", "Person", "acme", "one").fails())
        .contains("id: expected a whole number");
    assertThat(office.run("query", "Sale.ofshop", "York").fails())
        .contains("Did you mean 'Sale.ofShop'?");
    assertThat(office.run("query", "Sale.ofShop").fails()).contains("takes <shop> [<at>]");
    assertThat(office.run("query", "Sale.ofShop", "York", "--limit", "0").fails())
        .contains("--limit");
    assertThat(office.run("query", "Person.joined", "acme", "20.5.2024").fails())
        .contains("expected a date such as");
    assertThat(office.run("query", "Sale.all", "--from", "1").fails())
        .contains("no part of 'sortBy' left");
    assertThat(office.run("query", "Sale.all", "--descending").fails()).contains("has no order");
  }

  private static List<String> ids(String... query) {
    return office.run(with("query", query, "--json")).column("id");
  }

  private static List<String> roles(String... value) {
    return office
        .run(with("get", value, "--json", "--rows"))
        .clean()
        .lines()
        .map(line -> JsonParser.parseString(line).getAsJsonObject().get("role").getAsString())
        .toList();
  }

  private static String[] with(String command, String[] words, String... options) {
    return Stream.of(new String[] {command}, words, options)
        .flatMap(Arrays::stream)
        .toArray(String[]::new);
  }
}
