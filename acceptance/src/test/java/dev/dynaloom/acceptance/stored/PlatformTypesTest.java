package dev.dynaloom.acceptance.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import dev.dynaloom.acceptance.stored.Uploads.Size;
import dev.dynaloom.acceptance.stored.Uploads.Upload;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.net.MalformedURLException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TimeZone;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

@EngineTest
@SuppressWarnings("JavaUtilDate") // It is among the types under test.
class PlatformTypesTest {
  private static final Instant AT = Instant.parse("2025-03-01T10:00:00.250Z");
  private static final UploadKey KEY = UploadKey.of("ada", AT);
  private static final AttributeValue OUR_AT = fromS("2025-03-01T10:00:00.250000000Z");

  private Sandbox sandbox;
  private UploadsTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = UploadsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void eachTypeComesBack() throws MalformedURLException {
    Calendar due = Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo"));
    due.setTimeInMillis(2000);
    Map<String, Object> extra =
        new HashMap<>(
            Map.of(
                "gift",
                true,
                "sizes",
                Arrays.asList(1, 2.5, null),
                "box",
                Map.of("tags", Set.of("a"))));
    extra.put("note", null);
    ByteBuffer icon = ByteBuffer.wrap(new byte[] {1, 2}).position(1);

    db.upload()
        .create(
            new Upload(
                "ada",
                AT,
                null,
                new Date(1000),
                due,
                icon,
                SdkBytes.fromUtf8String("x"),
                URI.create("urn:a:b"),
                URI.create("file:/a").toURL(),
                Locale.UK,
                OptionalInt.of(2),
                OptionalLong.empty(),
                OptionalDouble.of(0.5),
                Arrays.asList("yes", null),
                fromNul(true),
                extra));

    assertThat(sandbox.rows().get(0))
        .containsAllEntriesOf(
            Map.of(
                "made",
                fromS("1970-01-01T00:00:01.000Z"),
                "due",
                fromS("1970-01-01T00:00:02.000Z"),
                "locale",
                fromS("en-GB"),
                "pages",
                fromN("2"),
                "answers",
                fromL(List.of(fromS("yes"), fromNul(true)))))
        .doesNotContainKey("bytes");
    Upload read = db.upload().get(KEY).orElseThrow();
    extra.put("sizes", Arrays.asList(BigDecimal.ONE, new BigDecimal("2.5"), null));
    assertThat(read)
        .isEqualTo(
            new Upload(
                "ada",
                AT,
                null,
                new Date(1000),
                read.due(),
                icon,
                SdkBytes.fromUtf8String("x"),
                URI.create("urn:a:b"),
                URI.create("file:/a").toURL(),
                Locale.UK,
                OptionalInt.of(2),
                OptionalLong.empty(),
                OptionalDouble.of(0.5),
                Arrays.asList("yes", null),
                fromNul(true),
                extra));
    assertThat(read.due().getTimeInMillis()).isEqualTo(2000);
    assertThat(icon.position()).isEqualTo(1);

    db.upload()
        .update(
            KEY,
            u -> u.addBytes(7).removePages().putInExtra("gift", "wrapped"),
            c ->
                c.made()
                    .below(new Date(1001))
                    .and(c.raw().isPresent())
                    .and(c.inExtra("gift").eq(true)));
    assertThat(db.upload().sizes("ada").list()).containsExactly(new Size(AT, OptionalLong.of(7)));
    assertThat(db.upload().get(KEY).orElseThrow())
        .returns(OptionalInt.empty(), Upload::pages)
        .returns("wrapped", upload -> upload.extra().get("gift"));
  }

  @Test
  void whatWouldNotComeBackIsRefused() {
    store(Map.of("owner", fromS("ada"), "at", OUR_AT));

    assertThatThrownBy(() -> db.upload().update(KEY, u -> u.extra(Map.of("when", List.of(AT)))))
        .hasMessage(
            "extra[when][0]: a java.time.Instant is no String, Number, Boolean, SdkBytes, List, Set or Map");
    assertThatThrownBy(() -> db.upload().update(KEY, u -> u.extra(Map.of("a", Map.of(1, 2)))))
        .hasMessageContaining("the key is a java.lang.Integer");
    assertThatThrownBy(() -> db.upload().update(KEY, u -> u.extra(Map.of("a", Set.of(1, "b")))))
        .hasMessageContaining("all strings, all numbers or all bytes");
    assertThatThrownBy(() -> db.upload().update(KEY, u -> u.raw(fromL(List.of(fromSs(List.of()))))))
        .hasMessage("raw[0]: DynamoDB cannot store an empty set");
    assertThatThrownBy(() -> db.upload().update(KEY, u -> u.raw(AttributeValue.builder().build())))
        .hasMessage("raw: the AttributeValue holds nothing");
  }

  @OnBothEngines
  void conditionsAgreeWithATimeThatAnotherProgramSpelled() {
    store(Map.of("owner", fromS("ada"), "at", OUR_AT, "seen", fromS("2025-03-01T10:00:00.250Z")));

    assertThat(db.upload().ofOwner("ada").filter(c -> c.seen().eq(AT)).count()).isOne();
    assertThat(db.upload().ofOwner("ada").filter(c -> c.seen().atMost(AT)).list()).hasSize(1);
    assertThat(db.upload().ofOwner("ada").filter(c -> c.seen().above(AT)).list()).isEmpty();
    db.upload().update(KEY, u -> u.pages(1), c -> c.seen().eq(AT));
    assertThatThrownBy(() -> db.upload().update(KEY, u -> u.pages(2), c -> c.seen().above(AT)))
        .isInstanceOf(ConditionFailedException.class);
    assertThatThrownBy(() -> db.upload().update(KEY, u -> u.pages(2), c -> c.seen().ne(AT)))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aConditionOnOurOwnSpellingTakesOneRequestAndAFilterIsStillSent() {
    store(Map.of("owner", fromS("ada"), "at", OUR_AT));
    db.upload().update(KEY, u -> u.seen(AT));

    assertThat(
            sandbox.operationsOf(
                () ->
                    db.upload()
                        .update(
                            KEY,
                            u -> u.pages(1),
                            c ->
                                c.seen()
                                    .below(AT.plusNanos(1))
                                    .and(c.seen().ne(AT.minusNanos(1))))))
        .containsExactly("UpdateItem");
    assertThat(db.upload().ofOwner("ada").filter(c -> c.seen().above(AT)).list()).isEmpty();
    assertThat(sandbox.rawClient().query(sandbox.requests(QueryRequest.class).get(0)).count())
        .isZero();
  }

  @Test
  void theAuditReportsARowThatAGetOfItsIdWouldMiss() {
    store(Map.of("owner", fromS("ada"), "at", fromS("2025-03-01T10:00:00.250Z")));
    assertThat(db.upload().ofOwner("ada").at(KeyRange.between(AT, AT)).list())
        .extracting(UploadKey::of)
        .containsExactly(KEY);
    assertThat(db.upload().get(KEY)).isEmpty();

    assertThat(db.audit().findings())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("a get of its id misses it", "enhancedClient");
  }

  private void store(Map<String, AttributeValue> row) {
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }
}
