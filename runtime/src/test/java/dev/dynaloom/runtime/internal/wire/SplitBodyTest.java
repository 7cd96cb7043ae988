package dev.dynaloom.runtime.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.testsupport.JsonBodies;
import dev.dynaloom.testsupport.MemoryHttp;
import dev.dynaloom.testsupport.RandomValues;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.utils.BinaryUtils;

/**
 * Holds the parser to the SDK's. {@code -Ddynaloom.bodies=N} sets how many bodies are drawn, and
 * {@code -Ddynaloom.seed=S} their seed.
 */
class SplitBodyTest {
  private static final int BODIES = Integer.getInteger("dynaloom.bodies", 400);
  private static final int MUTANTS_OF_EACH = 25;
  private static final List<String> TOKENS =
      List.of(
          "{",
          "}",
          "[",
          "]",
          "\"",
          "\\",
          "\\u",
          "\\ud800",
          ",",
          ":",
          "=",
          "null",
          "true",
          "false",
          "1",
          "/**/",
          "//\n",
          "\0",
          "\"S\"",
          "\"B\"",
          "\"M\"",
          "\"Items\":[],",
          "\"a\":{\"N\":\"1\"},");

  private final Random random = new Random(Long.getLong("dynaloom.seed", 0));
  private final RandomValues values = new RandomValues(random);
  private byte[] served = {};
  private final DynamoDbClient sdk =
      MemoryHttp.local(
              DynamoDbClient.builder()
                  .httpClient(new MemoryHttp(request -> MemoryHttp.Reply.of(served))),
              List.of())
          .overrideConfiguration(client -> client.retryStrategy(AwsRetryStrategy.doNotRetry()))
          .build();

  @Test
  void anyWayOfWritingRowsGivesWhatTheSdkGives() throws UnusualBody {
    for (int i = 0; i < BODIES; i++) {
      byte[] body = randomBody();
      assertSameAsTheSdk(body, split(body));
    }
  }

  @Test
  void anyBytesGiveWhatTheSdkGivesOrAreLeftToIt() {
    int taken = 0;
    for (int i = 0; i < BODIES; i++) {
      byte[] original = randomBody();
      for (int j = 0; j < MUTANTS_OF_EACH; j++) {
        byte[] body = mutated(random.nextBoolean() ? original : mutated(original));
        try {
          assertSameAsTheSdk(body, split(body));
          taken++;
        } catch (UnusualBody leftToTheSdk) {
          // Any other exception fails the test.
        }
      }
    }
    assertThat(taken).isBetween(BODIES / 2, BODIES * MUTANTS_OF_EACH / 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'a':{'S':'x'},'b':{'M':{'a':{'S':'y'}}},'a':{'S':'z'}",
        "'a':{'S':'x'},'\\u0061':{'S':'z'}",
        "'a':{'S':'x','N':'1'}",
        "'a':{}",
        "'a':null",
        "'a':{'S':null}",
        "'a':{'N':1}",
        "'a':{'X':'x'}",
        "'a':{'NULL':false}",
        "'a':{'BOOL':'true'}",
        "'a':{'SS':[null]}",
        "'a':{'B':'AA'}",
        "'a':{'B':'A==='}",
        "'a':{'BS':['A?AA']}",
        "'\\ud800':{'S':'x'}",
        "'a':{'S':'\\x'}",
        "'a':{'S':'\t'}",
        "'a':{'S':'x'},"
      })
  void whatDynamoDbNeverWritesIsLeftToTheSdk(String row) {
    assertThatThrownBy(() -> split(bodyOf(row))).isInstanceOf(UnusualBody.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "80",
        "c080",
        "c1bf",
        "c2",
        "e09fbf",
        "eda080",
        "e282",
        "f08fbfbf",
        "f4908080",
        "f5808080",
        "ff"
      })
  void whatIsNotStrictlyUtf8IsLeftToTheSdk(String hex) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.writeBytes(json("{'Items':[{'a':{'S':'"));
    body.writeBytes(HexFormat.of().parseHex(hex));
    body.writeBytes(json("'}}]}"));

    assertThatThrownBy(() -> split(body.toByteArray())).isInstanceOf(UnusualBody.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'L':[ ]}", "{'M':{'a': }}"})
  void nestingIsFollowedAsDeepAsDynamoDbStoresIt(String around) throws UnusualBody {
    byte[] deepest = nested(around, 32);

    assertSameAsTheSdk(deepest, split(deepest));
    assertThatThrownBy(() -> split(nested(around, 33))).isInstanceOf(UnusualBody.class);
    assertThatThrownBy(() -> split(nested(around, 100_000))).isInstanceOf(UnusualBody.class);
    assertThatThrownBy(() -> split(json("{'Other':" + "[".repeat(100_000))))
        .isInstanceOf(UnusualBody.class);
  }

  @Test
  void whatANodeCannotHoldIsLeftToTheSdk() throws UnusualBody {
    // The body's own "Items" is a name too.
    List<byte[]> largest =
        List.of(withNames(WireNode.MAX_NAMES - 1), withText(WireNode.MAX_LENGTH - 1, 15));
    List<byte[]> larger =
        List.of(
            withNames(WireNode.MAX_NAMES),
            withText(WireNode.MAX_LENGTH, 1),
            withText(WireNode.MAX_LENGTH - 1, 17));

    for (byte[] body : largest) {
      assertSameAsTheSdk(body, split(body));
    }
    for (byte[] body : larger) {
      assertThatThrownBy(() -> split(body)).isInstanceOf(UnusualBody.class);
    }
  }

  @Test
  void namesThatDifferOnlyFarInAreToldApart() throws UnusualBody {
    for (int length = 0; length < 24; length++) {
      String start = "n".repeat(length);
      byte[] body =
          bodyOf("'%1$sa':{'N':'1'}},{'%1$sb':{'N':'2'}},{'%1$s':{'N':'3'}".formatted(start));
      assertSameAsTheSdk(body, split(body));
    }
  }

  private void assertSameAsTheSdk(byte[] body, SplitBody split) {
    String shown = new String(body, 0, Math.min(body.length, 4000), StandardCharsets.UTF_8);
    QueryResponse whole = bySdk(body);
    QueryResponse rest = bySdk(BinaryUtils.copyBytesFrom(split.rest()));
    if (whole == null) {
      assertThat(rest).as(shown).isNull();
      return;
    }
    assertThat(rest).as(shown).isNotNull();
    assertThat(rest.hasItems()).isFalse();
    assertThat(rest.toBuilder().items(split.rows()).build().equalsBySdkFields(whole))
        .as(shown)
        .isTrue();
    for (int i = 0; i < whole.items().size(); i++) {
      Map<String, AttributeValue> theirs = whole.items().get(i);
      Map<String, AttributeValue> ours = split.rows().get(i);
      // This way round, each attribute is looked up by its name.
      assertThat(theirs.equals(ours)).as(shown).isTrue();
      assertThat(List.copyOf(ours.keySet())).as(shown).isEqualTo(List.copyOf(theirs.keySet()));
      for (String name : List.of("", "a", "b", "Items")) {
        assertThat(ours.containsKey(name)).as(shown).isEqualTo(theirs.containsKey(name));
      }
    }
  }

  /** Null if it fails. */
  private QueryResponse bySdk(byte[] body) {
    served = body;
    try {
      return sdk.query(query -> query.tableName("t"));
    } catch (SdkClientException unreadable) {
      return null;
    }
  }

  private byte[] randomBody() {
    List<Map<String, AttributeValue>> rows = new ArrayList<>(values.some(() -> values.map(3)));
    rows.addAll(List.copyOf(rows));
    return JsonBodies.varied(
        QueryResponse.builder()
            .items(rows)
            .count(rows.size())
            .lastEvaluatedKey(random.nextBoolean() ? values.map(0) : null)
            .consumedCapacity(capacity -> capacity.tableName(values.text()).capacityUnits(0.5))
            .build(),
        random);
  }

  /** Cuts out a stretch, and puts in its place a byte, a token or another stretch. */
  private byte[] mutated(byte[] body) {
    int start = random.nextInt(body.length + 1);
    int end =
        Math.min(body.length, start + values.oneOf(List.of(0, 0, 1, 1, 1, 2, 9, body.length)));
    int from = random.nextInt(body.length + 1);
    ByteArrayOutputStream mutant = new ByteArrayOutputStream();
    mutant.write(body, 0, start);
    switch (random.nextInt(4)) {
      case 0 -> mutant.write(random.nextInt(256));
      case 1 -> mutant.writeBytes(values.oneOf(TOKENS).getBytes(StandardCharsets.UTF_8));
      case 2 -> mutant.write(body, from, Math.min(body.length - from, random.nextInt(30)));
      default -> {}
    }
    mutant.write(body, end, body.length - end);
    return mutant.toByteArray();
  }

  private static SplitBody split(byte[] body) throws UnusualBody {
    BodyBytes bytes = new BodyBytes(body.length);
    bytes.add(ByteBuffer.wrap(body));
    return SplitBody.of(bytes, SplitBody.ITEMS);
  }

  private static byte[] nested(String around, int depth) {
    String[] sides = around.split(" ", -1);
    return bodyOf("'a':" + sides[0].repeat(depth) + "{'SS':['x']}" + sides[1].repeat(depth));
  }

  private static byte[] withNames(int count) {
    return bodyOf(
        IntStream.range(0, count)
            .mapToObj(i -> "'" + i + "':{'N':'" + i + "'}")
            .collect(Collectors.joining(",")));
  }

  private static byte[] withText(int length, int rows) {
    return bodyOf(
        IntStream.range(0, rows)
            .mapToObj(i -> "'a':{'S':'" + Character.toString('a' + i).repeat(length) + "'}")
            .collect(Collectors.joining("},{")));
  }

  private static byte[] bodyOf(String row) {
    return json("{'Items':[{" + row + "}]}");
  }

  private static byte[] json(String withSingleQuotes) {
    return withSingleQuotes.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
  }
}
