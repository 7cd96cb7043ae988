package dev.dynaloom.runtime.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import dev.dynaloom.internal.layout.When.Operator;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;

/**
 * Draws rows, conditions and changes, and compares what we make of them with what the engine does.
 */
@EngineTest
class PathsOnEngineTest {
  private static final int ROUNDS = Integer.getInteger("paths.rounds", 150);
  private static final List<String> NAMES = List.of("a", "a.b");
  private static final Map<String, AttributeValue> KEY = Map.of("PK", fromS("row"));

  private final Random random = new Random(Long.getLong("paths.seed", 1));
  private Sandbox sandbox;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    sandbox
        .rawClient()
        .createTable(
            table ->
                table
                    .tableName(sandbox.name())
                    .billingMode("PAY_PER_REQUEST")
                    .attributeDefinitions(
                        AttributeDefinition.builder()
                            .attributeName("PK")
                            .attributeType("S")
                            .build())
                    .keySchema(
                        KeySchemaElement.builder().attributeName("PK").keyType("HASH").build()));
    sandbox.awaitActive();
  }

  @OnBothEngines
  void conditions() {
    int held = 0;
    for (int i = 0; i < ROUNDS; i++) {
      Map<String, AttributeValue> row = storeRow();
      Expr condition =
          Stream.generate(() -> condition(2))
              .filter(drawn -> drawn.leaves().noneMatch(leaf -> tripsMoto(leaf, row)))
              .findFirst()
              .orElseThrow();

      boolean holds = update(new Change.Assign("other", fromN("1")), condition) != null;

      assertThat(condition.test(row)).as("%s of %s", ExprText.of(condition), row).isEqualTo(holds);
      held += holds ? 1 : 0;
    }
    assertThat(held).isBetween(ROUNDS / 10, ROUNDS * 9 / 10);
  }

  @OnBothEngines
  void changes() {
    int applied = 0;
    for (int i = 0; i < ROUNDS; i++) {
      Map<String, AttributeValue> row = storeRow();
      NestedChange change =
          new NestedChange(
              new UntypedTarget(entries(Path.of("x").entry(pick(NAMES))), 0), change());
      Expr premises = Objects.requireNonNull(Expr.allOf(change.premises()));

      Map<String, AttributeValue> after = update(change, premises);

      assertThat(after != null).as("%s on %s", change, row).isEqualTo(premises.test(row));
      if (after != null) {
        applied++;
        assertThat(
                Stream.of(
                    change.apply(row.get("x")), change.applyAsRead(row.get("x"), same -> same)))
            .as("%s on %s gives %s", change, row, after)
            .allMatch(ours -> Comparisons.same(ours, after.get("x")));
      }
    }
    assertThat(applied).isBetween(ROUNDS / 10, ROUNDS * 9 / 10);
  }

  /**
   * Unlike DynamoDB, moto fails to order values of two types, and takes a missing value for NULL.
   */
  private static boolean tripsMoto(Expr.Leaf leaf, Map<String, AttributeValue> row) {
    AttributeValue stored = leaf.path().in(row);
    if (stored == null) {
      return leaf.holds(fromNul(true)) != leaf.holds(null) && !(leaf instanceof Expr.Has);
    }
    return leaf instanceof Expr.Compare compare
        && compare.operator() != Operator.EQ
        && compare.operator() != Operator.NE
        && stored.type() != compare.value().type();
  }

  /** Returns the new row, or null if the condition failed. */
  private @Nullable Map<String, AttributeValue> update(Change change, Expr condition) {
    Placeholders placeholders = new Placeholders();
    try {
      return sandbox
          .client()
          .updateItem(
              update ->
                  update
                      .tableName(sandbox.name())
                      .key(KEY)
                      .updateExpression(Change.render(List.of(change), placeholders))
                      .conditionExpression(condition.render(placeholders))
                      .expressionAttributeNames(placeholders.names())
                      .expressionAttributeValues(placeholders.values())
                      .returnValues(ReturnValue.ALL_NEW))
          .attributes();
    } catch (ConditionalCheckFailedException refused) {
      return null;
    }
  }

  private Map<String, AttributeValue> storeRow() {
    Map<String, AttributeValue> row = new HashMap<>(KEY);
    row.put("x", map(2));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
    return row;
  }

  private Change.Direct change() {
    return switch (random.nextInt(5)) {
      case 0 -> new Change.Assign("x", value(1));
      case 1 -> new Change.Assign("x", null);
      case 2 ->
          new Change.Add("x", BigDecimal.valueOf(random.nextInt(5) - 2), new Change.Bounds(0, 2));
      case 3 -> new Change.Members("x", set(), random.nextBoolean());
      default -> new Change.Append("x", fromL(List.of(scalar())));
    };
  }

  private Expr condition(int depth) {
    Path entry = entries(Path.of("x").entry(pick(NAMES)));
    Path path = random.nextInt(6) == 0 ? entry.element(random.nextInt(2)) : entry;
    return switch (random.nextInt(depth == 0 ? 8 : 11)) {
      case 0 -> new Expr.Has(path, random.nextBoolean());
      case 1 -> new Expr.Compare(path, pick(List.of(Operator.EQ, Operator.NE)), value(1));
      case 2 ->
          new Expr.Compare(
              path, pick(List.of(Operator.LT, Operator.LE, Operator.GT, Operator.GE)), scalar());
      case 3 -> new Expr.In(path, List.of(scalar(), value(1)));
      case 4 -> new Expr.StartsWith(path, "p");
      case 5 -> new Expr.Contains(path, scalar());
      case 6 -> Expr.isPresent(path);
      case 7 ->
          Expr.noLargerThan(
              path, pick(List.of(AttributeValue.Type.M, AttributeValue.Type.L)), random.nextInt(2));
      case 8 -> condition(depth - 1).and(condition(depth - 1));
      case 9 -> condition(depth - 1).or(condition(depth - 1));
      default -> condition(depth - 1).negate();
    };
  }

  private Path entries(Path path) {
    return random.nextInt(3) == 0 ? entries(path.entry(pick(NAMES))) : path;
  }

  private AttributeValue value(int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 7)) {
      case 0, 1 -> scalar();
      case 2 -> set();
      case 3 -> fromNul(true);
      case 4 -> fromL(Stream.generate(() -> value(depth - 1)).limit(random.nextInt(3)).toList());
      default -> map(depth - 1);
    };
  }

  private AttributeValue map(int depth) {
    Map<String, AttributeValue> entries = new HashMap<>();
    NAMES.stream()
        .filter(name -> random.nextInt(5) > 0)
        .forEach(name -> entries.put(name, value(depth)));
    return fromM(entries);
  }

  private AttributeValue scalar() {
    return pick(List.of(fromN("1"), fromN("2"), fromS("p"), fromS("pq")));
  }

  private AttributeValue set() {
    return pick(List.of(fromSs(List.of("p")), fromSs(List.of("q", "p")), fromNs(List.of("1"))));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
