package dev.dynaloom.tracker;

import static dev.dynaloom.tracker.Client.column;
import static dev.dynaloom.tracker.SharedService.OPERATOR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PagingTest {
  private static final String BOARD = "/projects/web/board?size=2";

  private static Client ada;

  @BeforeAll
  static void createFiveIssues() {
    ada = OPERATOR.startProject(OPERATOR.newOrg());
    for (int i = 0; i < 5; i++) {
      ada.create("/projects/web/issues", "{'title':'Task'}");
    }
  }

  @Test
  void goesToTheEndAndBack() {
    JsonNode first = ada.get(BOARD);
    JsonNode second = follow(first, "after");
    JsonNode third = follow(second, "after");
    JsonNode secondAgain = follow(third, "before");
    JsonNode firstAgain = follow(secondAgain, "before");

    assertThat(
            Stream.of(first, second, third, secondAgain, firstAgain, follow(firstAgain, "after")))
        .map(page -> String.join(" ", column(page, "number")))
        .containsExactly("5 4", "3 2", "1", "3 2", "5 4", "3 2");
    assertThat(List.of(first.get("before"), third.get("after"), firstAgain.get("before")))
        .allMatch(JsonNode::isNull);
  }

  @Test
  void aCursorShowsNoKey() {
    assertThat(new String(Base64.getUrlDecoder().decode(cursor()), UTF_8))
        .doesNotContain("Issue#", "web#");
  }

  @Test
  void aCursorFitsOnlyItsOwnList() {
    String cursor = cursor();
    String altered =
        cursor.substring(0, 50) + (cursor.charAt(50) == 'A' ? 'B' : 'A') + cursor.substring(51);
    Client elsewhere = OPERATOR.startProject(OPERATOR.newOrg());

    ada.send("GET", BOARD + "&after=" + altered, "").expectProblem(400, "cursor");
    ada.send("GET", "/my/reported?after=" + cursor, "").expectProblem(400, "cursor");
    elsewhere.send("GET", BOARD + "&after=" + cursor, "").expectProblem(400, "cursor");
  }

  private static String cursor() {
    return ada.get(BOARD).get("after").asString();
  }

  private static JsonNode follow(JsonNode page, String direction) {
    return ada.get(BOARD + "&" + direction + "=" + page.get(direction).asString());
  }
}
