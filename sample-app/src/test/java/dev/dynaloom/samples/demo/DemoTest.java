package dev.dynaloom.samples.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class DemoTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  @Test
  void printsRowsAndEachQuestionWithItsRequestAndAnswer() {
    assertThat(run("offices")).isZero();

    assertThat(output())
        .containsSubsequence(
            "== 5. A hierarchy",
            "Indexes: 0 global, 0 local",
            "Office#UK / ",
            "desks=12",
            "The offices in York",
            "> Query the table where PK = \"Office#UK\"",
            "< Office[country=UK, state=England, city=York,",
            "2 read, 2 returned");
  }

  @Test
  void runsEveryExample() {
    assertThat(run("all")).isZero();

    assertThat(output().lines().filter(line -> line.startsWith("== "))).hasSize(12);
    assertThat(output()).doesNotContain("AttributeValue(");
  }

  @Test
  void findsAnExampleByItsNumber() {
    assertThat(run("3")).isZero();

    assertThat(output()).contains("== 3. ", "Query LSI1").doesNotContain("== 4. ");
  }

  @Test
  void listsTheExamplesWhenTheNameIsUnknown() {
    assertThat(run("oders")).isEqualTo(2);

    assertThat(output()).contains("There is no example 'oders'.", " 3 orders", "12 feedback");
  }

  private int run(String choice) {
    return Demo.run(choice, new PrintStream(printed, true, StandardCharsets.UTF_8));
  }

  private String output() {
    return printed.toString(StandardCharsets.UTF_8);
  }
}
