package dev.dynaloom.acceptance.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.types.Types.Color;
import dev.dynaloom.acceptance.types.Types.Legacy;
import dev.dynaloom.acceptance.types.Types.Nesting;
import dev.dynaloom.acceptance.types.Types.Sku;
import dev.dynaloom.acceptance.types.Types.Tree;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class BadValuesTest {
  private Sandbox sandbox;
  private TypesTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = TypesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    sandbox.forgetRequests();
  }

  @Test
  void refusesNumbersThatDynamoDbCannotHold() {
    assertRefused(
        () -> db.nesting().create(withChild(Double.NaN)),
        "Nesting.tree.children[1].weight: DynamoDB cannot store NaN");
    assertRefused(
        () -> db.nesting().put(withChild(Double.NEGATIVE_INFINITY)),
        "weight: DynamoDB cannot store -Infinity");
    assertRefused(
        () -> db.nesting().create(withChild(Double.MAX_VALUE)), "is outside DynamoDB's range");
    assertRefused(
        () -> db.scalars().create(Examples.scalars("", new BigDecimal("1".repeat(39)))),
        "Scalars.decimal: " + "1".repeat(39) + " has 39 significant digits");
    assertRefused(
        () -> db.primitives().update(PrimitivesKey.of(1), p -> p.addSingle(Float.NaN)),
        "single: DynamoDB cannot store NaN");
  }

  @Test
  void refusesTextThatUtf8CannotHold() {
    assertRefused(
        () -> db.scalars().create(Examples.scalars("a\ud83d", BigDecimal.ONE)),
        "Scalars.text: the text has an unpaired surrogate");
    assertRefused(
        () -> db.primitives().update(PrimitivesKey.of(1), p -> p.letter('\ude00')),
        "letter: the text has an unpaired surrogate");
  }

  @Test
  void refusesNullsAndEmptyKeys() {
    assertRefused(
        () -> db.scalars().create(Examples.scalars(null, BigDecimal.ONE)),
        "Scalars.text: it is null, and is neither @Nullable nor Optional");
    assertRefused(
        () -> db.containers().create(Examples.containers(Arrays.asList("a", null), Map.of())),
        "Containers.list[1]: null is not allowed here");
    assertRefused(
        () -> db.containers().create(Examples.containers(List.of(), Map.of("", Set.of()))),
        "Containers.byText[]: DynamoDB cannot store an empty key in a map");
  }

  @Test
  void refusesACycle() {
    List<Tree> children = new ArrayList<>();
    Tree tree = new Tree(1, Set.of(), children);
    children.add(tree);

    assertRefused(
        () -> db.nesting().create(Examples.nesting(tree)),
        "DynamoDB nests at most 31 lists and maps");
  }

  @Test
  void anUnreadableItemNamesItsKeyItsPathAndWhatWasExpected() {
    db.nesting().create(Examples.nesting(Examples.LEAF));
    AttributeValue child = fromM(Map.of("weight", fromS("two"), "children", fromL(List.of())));
    overwrite("tree", fromM(Map.of("weight", fromN("1"), "children", fromL(List.of(child)))));

    assertUnreadable(
        "Cannot read the Nesting at Nesting#s: tree.children[0].weight: expected a number, but found the string \"two\"");
  }

  @Test
  void anUnknownVariantAMissingFieldAndAFailingConverterAreNamed() {
    db.nesting().create(Examples.nesting(Examples.LEAF));

    overwrite("currency", fromS("euros"));
    assertUnreadable("currency: java.lang.IllegalArgumentException");
    overwrite("payment", fromM(Map.of("_type", fromS("Cheque"))));
    assertUnreadable(
        "payment._type: expected one of [Card, Split, cash], but found the string \"Cheque\"");
    overwrite("payment", fromM(Map.of("_type", fromS("Card"))));
    assertUnreadable("payment.last4: expected a value, but found none");
  }

  @Test
  void readsAnotherProgramsRowWithNullsDefaultsAndUnknownAttributes() {
    put(
        Map.of(
            "PK",
            fromS("Legacy#1"),
            "SK",
            fromS("Legacy#1"),
            "id",
            fromN("1"),
            "n",
            fromS("x"),
            "color",
            fromNul(true),
            "price",
            fromNul(true),
            "extra",
            fromN("1")));

    assertThat(db.legacy().get(LegacyKey.of(1)))
        .contains(
            new Legacy(
                1,
                "x",
                Color.RED,
                7,
                List.of(),
                Instant.parse("2024-05-20T07:05:29Z"),
                null,
                null));
  }

  @Test
  void anUpdateOfARowThatLacksAFieldStartsFromItsDefault() {
    put(
        Map.of(
            "PK", fromS("Legacy#1"), "SK", fromS("Legacy#1"), "id", fromN("1"), "n", fromS("x")));

    Legacy updated =
        db.legacy()
            .update(
                LegacyKey.of(1),
                legacy -> legacy.addCount(1),
                legacy -> legacy.color().eq(Color.RED));

    assertThat(updated.count()).isEqualTo(8);
  }

  private static Nesting withChild(double weight) {
    return Examples.nesting(
        new Tree(1, Set.of(), List.of(Examples.LEAF, new Tree(weight, Set.of(), List.of()))));
  }

  private void assertRefused(Runnable write, String message) {
    assertThatIllegalArgumentException().isThrownBy(write::run).withMessageContaining(message);
    assertThat(sandbox.requests()).isEmpty();
  }

  private void assertUnreadable(String message) {
    assertThatThrownBy(() -> db.nesting().get(NestingKey.of(new Sku("s"))))
        .isInstanceOf(UnreadableItemException.class)
        .hasMessageContaining(message);
  }

  private void overwrite(String attribute, AttributeValue value) {
    Map<String, AttributeValue> row = new HashMap<>(sandbox.rows().get(0));
    row.put(attribute, value);
    put(row);
  }

  private void put(Map<String, AttributeValue> row) {
    sandbox.rawClient().putItem(request -> request.tableName(sandbox.name()).item(row));
  }
}
