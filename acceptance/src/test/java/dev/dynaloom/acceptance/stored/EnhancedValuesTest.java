package dev.dynaloom.acceptance.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromB;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.Operand;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.codec.Optionals;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.beans.Introspector;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Both libraries write random beans, and each reads what the other wrote. */
@EngineTest
class EnhancedValuesTest {
  private static final int BEANS = Integer.getInteger("enhanced.beans", 20);
  private static final int CONDITIONS_PER_BEAN = 4;
  private static final TableSchema<Everything> SCHEMA = TableSchema.fromBean(Everything.class);

  private final RandomBeans random = new RandomBeans(new Random(Long.getLong("enhanced.seed", 1)));
  private Sandbox sandbox;
  private EverythingsTable db;
  private DynamoDbTable<Everything> enhanced;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = EverythingsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    enhanced =
        DynamoDbEnhancedClient.builder()
            .dynamoDbClient(sandbox.rawClient())
            .build()
            .table(sandbox.name(), SCHEMA);
  }

  @OnBothEngines
  void eachReadsEqualValuesFromEqualRows() {
    for (int i = 0; i < BEANS; i++) {
      Everything bean = random.bean(Everything.class, "Id");
      enhanced.putItem(bean);
      Map<String, AttributeValue> theirs = row(bean.getId());
      assertThat(contents(db.everything().get(EverythingKey.of(bean)).orElseThrow()))
          .isEqualTo(contents(bean));
      enhanced.deleteItem(bean);

      db.everything().create(bean);

      assertThat(canonical(row(bean.getId()))).isEqualTo(canonical(theirs));
      assertThat(contents(enhanced.getItem(bean))).isEqualTo(contents(bean));
      enhanced.deleteItem(bean);
    }
  }

  @Test
  void aConditionOnEachPropertyHoldsOfWhatEitherWrote() throws ReflectiveOperationException {
    List<Method> getters =
        Stream.of(Everything.class.getDeclaredMethods())
            .filter(method -> method.getName().startsWith("get"))
            .sorted(Comparator.comparing(Method::getName))
            .toList();
    for (int i = 0; i < getters.size(); i += CONDITIONS_PER_BEAN) {
      List<Method> some = getters.subList(i, Math.min(getters.size(), i + CONDITIONS_PER_BEAN));
      Everything bean =
          random.bean(
              Everything.class,
              Stream.concat(
                      Stream.of("Id"), some.stream().map(getter -> getter.getName().substring(3)))
                  .toArray(String[]::new));
      EverythingKey key = EverythingKey.of(bean);
      enhanced.putItem(bean);
      for (Method getter : some) {
        Object value = getter.invoke(bean);
        assertThatThrownBy(() -> db.everything().delete(key, c -> has(c, getter, value).negate()))
            .as(getter.getName())
            .isInstanceOf(ConditionFailedException.class);
        db.everything().update(key, u -> u.count(bean.getCount()), c -> has(c, getter, value));
      }
      assertThat(contents(enhanced.getItem(bean))).isEqualTo(contents(bean));
    }
  }

  @Test
  void whatOnlyTheEnhancedClientReadsIsReadAndLeftAsItIs() {
    Map<String, AttributeValue> row =
        Map.ofEntries(
            Map.entry("id", fromS("old")),
            Map.entry("flag", fromN("1")),
            Map.entry("someBoolean", fromS("false")),
            Map.entry("someLong", fromS("41")),
            Map.entry("someString", fromL(List.of(fromN("1"), fromNul(true)))),
            Map.entry("someCharSequence", fromB(SdkBytes.fromUtf8String("a"))),
            Map.entry("someUuid", fromS("1-1-1-1-1")),
            Map.entry("someLocalDateTime", fromS("2025-03-01")),
            Map.entry("someInstant", fromS("2025-03-01T12:00:00+02:00")),
            Map.entry("texts", fromNs(List.of("5"))),
            Map.entry("tags", fromL(List.of(fromS("a")))),
            Map.entry("someLocale", fromS("en_GB")),
            Map.entry("someDouble", fromNul(true)));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
    EverythingKey key = EverythingKey.of("old");
    Everything read = db.everything().get(key).orElseThrow();
    assertThat(contents(read)).isEqualTo(contents(enhanced.getItem(read)));

    db.everything()
        .update(key, u -> u.count(1), c -> c.flag().eq(true).and(c.someLong().above(40L)));
    assertThat(row("old")).containsAllEntriesOf(row);

    assertThat(db.everything().update(key, u -> u.addSomeLong(1).appendToTexts(List.of("6"))))
        .returns(42L, Everything::getSomeLong)
        .returns(List.of("5", "6"), Everything::getTexts);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aNestedBeanKeepsWhatItsClassDoesNotKnow() {
    sandbox
        .rawClient()
        .putItem(
            put ->
                put.tableName(sandbox.name())
                    .item(
                        Map.of(
                            "id",
                            fromS("a"),
                            "spot",
                            fromM(
                                Map.of(
                                    "name",
                                    fromS("York"),
                                    "floor",
                                    fromN("2"),
                                    "next",
                                    fromM(Map.of("name", fromS("Hull"))))))));
    Everything bean = db.everything().get(EverythingKey.of("a")).orElseThrow();
    bean.getSpot().setNext(null);

    db.everything().put(bean);

    assertThat(row("a").get("spot").m())
        .isEqualTo(
            Map.of(
                "name",
                fromS("York"),
                "floor",
                fromN("2"),
                "seen",
                fromNul(true),
                "next",
                fromNul(true)));
  }

  @SuppressWarnings("unchecked") // The operand has the type of its property.
  private static Condition has(EverythingConditions conditions, Method getter, Object value) {
    Object plain =
        value instanceof OptionalInt number
            ? Optionals.boxed(number)
            : value instanceof OptionalLong number
                ? (Object) Optionals.boxed(number)
                : value instanceof OptionalDouble number ? Optionals.boxed(number) : value;
    try {
      Operand<Object> operand =
          (Operand<Object>)
              EverythingConditions.class
                  .getMethod(Introspector.decapitalize(getter.getName().substring(3)))
                  .invoke(conditions);
      return plain == null ? operand.isAbsent() : operand.eq(plain);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(getter.getName(), e);
    }
  }

  private Map<String, AttributeValue> row(String id) {
    Map<String, AttributeValue> row =
        new HashMap<>(
            sandbox
                .rawClient()
                .getItem(get -> get.tableName(sandbox.name()).key(Map.of("id", fromS(id))))
                .item());
    row.keySet().removeAll(Set.of("_rev", "_layout"));
    return row;
  }

  /**
   * Many of the types have no equals, so the Enhanced Client's own mapping stands for the value.
   */
  private static Map<String, String> contents(Everything bean) {
    return canonical(SCHEMA.itemToMap(bean, true));
  }

  private static Map<String, String> canonical(Map<String, AttributeValue> row) {
    Map<String, String> texts = new TreeMap<>();
    row.forEach((name, value) -> texts.put(name, Comparisons.canonical(value)));
    return texts;
  }
}
