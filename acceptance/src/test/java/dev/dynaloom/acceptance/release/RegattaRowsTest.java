// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release02.stored.Fleet;
import dev.dynaloom.acceptance.release02.stored.LogKey;
import dev.dynaloom.acceptance.release02.stored.Regatta.Boat;
import dev.dynaloom.acceptance.release02.stored.Regatta.Card;
import dev.dynaloom.acceptance.release02.stored.Regatta.Club;
import dev.dynaloom.acceptance.release02.stored.Regatta.Log;
import dev.dynaloom.acceptance.release02.stored.Regatta.Race;
import dev.dynaloom.acceptance.release02.stored.Regatta.Wind;
import dev.dynaloom.acceptance.release02.stored.RegattaTable;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

/** The parts of keys, types of fields and cursors that release 0.2.0 added. */
@EngineTest
class RegattaRowsTest {
  /** In the first ISO week of 2025, and the last quarter of 2024. */
  private static final LocalDate MONDAY = LocalDate.of(2024, 12, 30);

  private static final List<Race> RACES =
      List.of(
          race(1, "Straße nach Kiel", 0, Wind.GALE, true, 7, "1.5", "Straße", "ΟΔΟΣ"),
          race(2, "Strand", 1, Wind.LIGHT, true, -7, "0", "strasse"),
          race(3, "ΟΔΟΣ 3", 2, Wind.LIGHT, false, 0, "-12.5"),
          race(-4, "😀 a#b", 1, Wind.FRESH, false, Long.MAX_VALUE, "1000"),
          race(5, "Start", 3_000_000, Wind.FRESH, true, Long.MIN_VALUE, "0.001", "STRASSE"),
          race(6, "Stone age", -1_000_000, Wind.FRESH, true, 1, "1", "strasse"));

  private static Race race(
      int id,
      String title,
      int days,
      Wind wind,
      boolean open,
      long points,
      String fee,
      String... tags) {
    LocalDate day = MONDAY.plusDays(days);
    return new Race(
        id,
        title,
        day,
        day.atTime(9, 30).toInstant(ZoneOffset.UTC),
        wind,
        open,
        points,
        new BigDecimal(fee),
        Set.of(tags));
  }

  private static Log log() throws IOException {
    return new Log(
        1,
        SdkBytes.fromByteArray(new byte[] {0, -1}),
        ByteBuffer.wrap(new byte[] {1, 2}),
        URI.create("urn:log:1"),
        URI.create("file:/logs/1").toURL(),
        Locale.UK,
        Date.from(NOW.plusMillis(250)),
        GregorianCalendar.from(NOW.atZone(ZoneOffset.UTC)),
        OptionalInt.of(4),
        OptionalLong.empty(),
        OptionalDouble.of(6.5),
        Map.of(
            "list",
            Arrays.asList("a", null, true),
            "map",
            Map.of("n", new BigDecimal("1.5")),
            "set",
            Set.of("a")),
        AttributeValue.fromNs(List.of("1")),
        Arrays.asList("a", null));
  }

  @Test
  void theSameValuesGiveTheSameRowsAndCursors(Sandbox sandbox) throws IOException {
    RegattaTable db = RegattaTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    RACES.forEach(db.race()::create);
    db.log().create(log());
    db.club().create(new Club("Avon", 0));
    db.club().create(new Club("Bute", 0));
    db.boat().create(new Boat("Avon", 1));
    db.boat().create(new Boat("Bute", 2));
    db.boat().create(new Boat("Bute", 10));
    RegattaTable sealing = sealing(sandbox);
    Map<String, String> cursors =
        Map.of(
            "backward", db.race().inWeek(MONDAY).pageBefore(2, null).cursor().orElseThrow(),
            "collection", db.fleet("Bute").page(1, null).cursor().orElseThrow(),
            "total", db.club().largest().page(1, null).cursor().orElseThrow(),
            "prefix", db.race().titled("Strand").descending().page(1, null).cursor().orElseThrow(),
            "sharded", db.race().alphabetical().page(2, null).cursor().orElseThrow(),
            "shardedBackward", db.race().alphabetical().pageBefore(2, null).cursor().orElseThrow(),
            "sealed",
                sealing
                    .race()
                    .inWeek(MONDAY)
                    .wind(Wind.LIGHT)
                    .start(KeyRange.below(NOW))
                    .page(1, null)
                    .cursor()
                    .orElseThrow(),
            "sealedSharded", sealing.race().alphabetical().page(2, null).cursor().orElseThrow(),
            "sealedCollection", sealing.fleet("Bute").page(1, null).cursor().orElseThrow());
    Captured02.keepCursors(cursors, "regatta-cursors");

    Captured02.assertSameRows(sandbox, "regatta");
    // A sealed cursor is random, and a sharded one is compressed as the JDK sees fit.
    for (String name : List.of("backward", "collection", "total", "prefix")) {
      assertThat(cursors).containsEntry(name, Captured02.cursors("regatta-cursors").get(name));
    }
  }

  @Test
  void patternsFindTheRowsInOrder(Sandbox sandbox) throws IOException {
    RegattaTable db = restored(sandbox);

    assertThat(db.race().alphabetical().list()).containsExactlyElementsOf(races(5, 6, 2, 1, 3, -4));
    assertThat(db.race().alphabetical().title("STRASSE NACH KIEL").list()).isEqualTo(races(1));
    assertThat(db.race().alphabetical().title("οδος 3").list()).isEqualTo(races(3));
    assertThat(db.race().inWeek(MONDAY.plusDays(6)).list()).isEqualTo(races(3, 2, -4, 1));
    assertThat(db.race().inQuarter(MONDAY).list()).isEqualTo(races(1, 2, -4));
    assertThat(
            db.race()
                .inQuarter(MONDAY)
                .open(true)
                .wind(Wind.LIGHT)
                .points(KeyRange.below(0L))
                .list())
        .isEqualTo(races(2));
    assertThat(db.race().titled("Strand").list()).isEqualTo(races(2));
    assertThat(db.race().titled("😀 a#b").list()).isEqualTo(races(-4));
    assertThat(db.race().tagged("STRASSE").list()).extracting(Card::id).containsExactly(5, 2, 1, 6);
    assertThat(db.race().tagged("οδος").list()).containsExactly(new Card(1, "Straße nach Kiel"));
    assertThat(db.club().largest().list())
        .containsExactly(new Club("Bute", 2), new Club("Avon", 1));
    assertThat(db.log().get(LogKey.of(1)).orElseThrow())
        .usingRecursiveComparison()
        .withEqualsForFields(
            (Calendar a, Calendar b) -> a.toInstant().equals(b.toInstant()), "calendar")
        .withEqualsForFields(Object::equals, "buffer", "extras", "raw")
        .isEqualTo(log());
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void cursorsLeadOn(Sandbox sandbox) throws IOException {
    RegattaTable db = restored(sandbox);
    RegattaTable sealing = sealing(sandbox);
    Map<String, String> cursors = Captured02.cursors("regatta-cursors");
    Fleet rest = new Fleet(Optional.empty(), List.of(new Boat("Bute", 10)));

    assertThat(db.race().inWeek(MONDAY).pageBefore(9, cursors.get("backward")).items())
        .isEqualTo(races(3, 2));
    assertThat(db.race().inWeek(MONDAY).page(9, cursors.get("backward")).items())
        .isEqualTo(races(-4, 1));
    assertThat(db.fleet("Bute").page(9, cursors.get("collection")).value()).isEqualTo(rest);
    assertThat(db.club().largest().page(9, cursors.get("total")).items())
        .containsExactly(new Club("Avon", 1));
    assertThat(db.race().titled("Strand").descending().pageBefore(9, cursors.get("prefix")).items())
        .isEqualTo(races(2));
    assertThat(db.race().alphabetical().page(9, cursors.get("sharded")).items())
        .isEqualTo(races(2, 1, 3, -4));
    assertThat(db.race().alphabetical().pageBefore(9, cursors.get("shardedBackward")).items())
        .isEqualTo(races(5, 6, 2, 1));
    assertThat(
            sealing
                .race()
                .inWeek(MONDAY)
                .wind(Wind.LIGHT)
                .start(KeyRange.below(NOW))
                .page(9, cursors.get("sealed"))
                .items())
        .isEqualTo(races(2));
    assertThat(sealing.race().alphabetical().page(9, cursors.get("sealedSharded")).items())
        .isEqualTo(races(2, 1, 3, -4));
    assertThat(sealing.fleet("Bute").page(9, cursors.get("sealedCollection")).value())
        .isEqualTo(rest);
  }

  private static List<Race> races(int... ids) {
    return IntStream.of(ids)
        .boxed()
        .flatMap(id -> RACES.stream().filter(race -> race.id() == id))
        .toList();
  }

  private static RegattaTable restored(Sandbox sandbox) throws IOException {
    RegattaTable db = RegattaTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Captured02.restore(sandbox, "regatta");
    return db;
  }

  /** A sealed cursor fits one table name, so this has a fixed one, and queries the sandbox. */
  private static RegattaTable sealing(Sandbox sandbox) {
    return RegattaTable.on(
        sandbox.client(
            (request, engine) ->
                engine.apply(
                    ((QueryRequest) request).toBuilder().tableName(sandbox.name()).build())),
        options("regatta")
            .withCursorKey(
                SdkBytes.fromUtf8String("the cursor key of release 0.2.0.").asByteArray()));
  }
}
