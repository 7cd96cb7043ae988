package dev.dynaloom.samples.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.runtime.ResultPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** Holds every example to its index budget, and every question to its answer and its cost. */
class WorkedExamplesTest {
  @TestFactory
  Stream<DynamicNode> examples() {
    return Stream.of(WorkedExample.values())
        .map(example -> dynamicContainer(example.name(), checks(example)));
  }

  private static Stream<DynamicTest> checks(WorkedExample example) {
    Stage stage = new Stage();
    Stream<DynamicTest> questions =
        example.load(stage).questions().stream()
            .map(question -> dynamicTest(question.text(), () -> check(stage, question)));
    DynamicTest budget = dynamicTest("index budget", () -> checkBudget(example, stage.describe()));
    return Stream.concat(Stream.of(budget), questions).onClose(stage::close);
  }

  private static void checkBudget(WorkedExample example, TableDescription table) {
    int global =
        switch (example) {
          case BLOG, FRIENDS, OFFICES, DOCUMENTS -> 0;
          case ORDERS, GAMES, CATALOGUE, RESOLVER, SENSORS, FEEDBACK -> 1;
          case DELIVERY -> 2;
          case AUDIOBOOKS -> 3;
        };
    assertThat(table.globalSecondaryIndexes())
        .as("GSIs of %s", example)
        .hasSizeLessThanOrEqualTo(global);
    assertThat(table.localSecondaryIndexes())
        .as("LSIs of %s", example)
        .hasSize(example == WorkedExample.ORDERS ? 1 : 0);
  }

  private static void check(Stage stage, Question question) {
    Stage.Answer<Object> answer = stage.ask(question.ask());

    assertThat(answer.value()).as(question.text()).isEqualTo(question.expected());
    assertThat(answer.exchanges()).as("requests for: %s", question.text()).hasSize(1);
    assertThat(answer.rowsRead())
        .as("rows read for: %s", question.text())
        .isEqualTo(Answers.values(answer.value()).size() + question.spareRows());
    question.query().ifPresent(query -> checkPages(stage, question, query));
  }

  private static <T> void checkPages(Stage stage, Question question, QueryResults<T> query) {
    List<T> all = new ArrayList<>();
    Optional<String> cursor = Optional.empty();
    do {
      String from = cursor.orElse(null);
      Stage.Answer<ResultPage<T>> page = stage.ask(() -> query.page(2, from));
      assertThat(page.exchanges()).as("requests for a page of: %s", question.text()).hasSize(1);
      assertThat(page.rowsRead())
          .as("rows read for a page of: %s", question.text())
          .isEqualTo(page.value().items().size());
      all.addAll(page.value().items());
      cursor = page.value().cursor();
    } while (cursor.isPresent());
    assertThat(all).as("pages of: %s", question.text()).isEqualTo(question.expected());
  }
}
