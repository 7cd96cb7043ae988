package dev.dynaloom.samples.demo;

import java.io.PrintStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** Prints an example's rows, and each question with its request and its answer. */
final class Printer {
  private static final Pattern INDEX_KEY = Pattern.compile("[GL]SI\\d+[PS]K");

  private final PrintStream out;

  Printer(PrintStream out) {
    this.out = out;
  }

  void print(WorkedExample example) {
    try (Stage stage = new Stage()) {
      List<Question> questions = example.load(stage).questions();
      TableDescription table = stage.describe();
      out.printf("%n== %d. %s ==%n", example.number(), example.title());
      out.printf(
          "Indexes: %d global, %d local%n",
          table.globalSecondaryIndexes().size(), table.localSecondaryIndexes().size());
      out.printf("%nRows (PK / SK; bookkeeping attributes are left out)%n");
      stage.sandbox().rows().stream()
          .sorted(
              Comparator.comparing((Map<String, AttributeValue> row) -> row.get("PK").s())
                  .thenComparing(row -> row.get("SK").s()))
          .forEach(this::printRow);
      questions.forEach(question -> printQuestion(stage, question));
    }
  }

  private void printRow(Map<String, AttributeValue> row) {
    out.printf("  %s / %s%n", row.get("PK").s(), row.get("SK").s());
    Map<String, AttributeValue> indexKeys = new HashMap<>();
    Map<String, AttributeValue> fields = new HashMap<>();
    row.forEach(
        (name, value) -> {
          if (INDEX_KEY.matcher(name).matches()) {
            indexKeys.put(name, value);
          } else if (!name.equals("PK") && !name.equals("SK") && !name.startsWith("_")) {
            fields.put(name, value);
          }
        });
    Stream.of(indexKeys, fields)
        .filter(part -> !part.isEmpty())
        .forEach(part -> out.printf("      %s%n", attributes(part)));
  }

  private void printQuestion(Stage stage, Question question) {
    Stage.Answer<Object> answer = stage.ask(question.ask());
    List<Object> values = Answers.values(answer.value());
    out.printf("%n%s%n", question.text());
    answer.exchanges().forEach(exchange -> out.printf("  > %s%n", exchange.describe()));
    values.forEach(value -> out.printf("  < %s%n", value));
    out.printf("  %d read, %d returned%n", answer.rowsRead(), values.size());
  }

  static String attributes(Map<String, AttributeValue> attributes) {
    return new TreeMap<>(attributes)
        .entrySet().stream()
            .map(entry -> entry.getKey() + "=" + value(entry.getValue()))
            .collect(Collectors.joining(", "));
  }

  static String value(AttributeValue value) {
    return switch (value.type()) {
      case S -> '"' + value.s() + '"';
      case N -> value.n();
      case BOOL -> value.bool().toString();
      case M -> "{" + attributes(value.m()) + "}";
      case L -> value.l().stream().map(Printer::value).toList().toString();
      default -> value.toString();
    };
  }
}
