// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release02.UmbrellaKey;
import dev.dynaloom.acceptance.release02.Umbrellas.Umbrella;
import dev.dynaloom.acceptance.release02.UmbrellasTable;
import dev.dynaloom.acceptance.release02.stored.Chandlery.Label;
import dev.dynaloom.acceptance.release02.stored.Chandlery.Metal;
import dev.dynaloom.acceptance.release02.stored.Chandlery.Part;
import dev.dynaloom.acceptance.release02.stored.ChandleryTable;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;

/** The Enhanced Client's forms, and binary keys. */
@EngineTest
class ChandleryRowsTest {
  private static final SdkBytes SHELF = SdkBytes.fromByteArray(new byte[] {0, -1});

  private static Part part(int code) {
    Label label = new Label();
    label.setText("cleat");
    return new Part(
        SHELF,
        SdkBytes.fromByteArray(new byte[] {(byte) code}),
        NOW.plusMillis(250),
        LocalTime.of(9, 30),
        LocalDateTime.of(2030, 5, 1, 9, 30, 5),
        Duration.ofMillis(90_500),
        Metal.BRASS,
        label,
        Arrays.asList("a", null),
        new StringBuilder("note"),
        new AtomicLong(3),
        SdkNumber.fromString("19.9"),
        Set.of("deck"));
  }

  private static void stock(ChandleryTable db) {
    db.transaction("stock", tx -> List.of(part(1), part(200)).forEach(tx.part()::create));
  }

  @Test
  void theSameValuesGiveTheSameRows(Sandbox sandbox) throws IOException {
    ChandleryTable db = ChandleryTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    stock(db);
    Map<String, String> cursors =
        Map.of("binary", db.part().onShelf(SHELF).page(1, null).cursor().orElseThrow());
    Captured02.keepCursors(cursors, "chandlery-cursors");

    Captured02.assertSameRows(sandbox, "chandlery");
    assertThat(cursors).isEqualTo(Captured02.cursors("chandlery-cursors"));
  }

  @Test
  void theyAreRead(Sandbox sandbox) throws IOException {
    ChandleryTable db = ChandleryTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Captured02.restore(sandbox, "chandlery");
    String cursor = Captured02.cursors("chandlery-cursors").get("binary");

    stock(db);

    assertThat(db.part().onShelf(SHELF).list())
        .usingRecursiveComparison()
        .withEqualsForFields((a, b) -> a.toString().equals(b.toString()), "note", "price")
        .isEqualTo(List.of(part(1), part(200)));
    assertThat(db.part().onShelf(SHELF).page(9, cursor).items())
        .extracting(Part::code)
        .containsExactly(part(200).code());
  }

  @Test
  void aBeanKeepsItsNamesAndVersion(Sandbox sandbox) throws IOException {
    UmbrellasTable db = UmbrellasTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Umbrella umbrella = new Umbrella();
    umbrella.setCode("a1");
    umbrella.setTag(SHELF.asByteArray());
    db.umbrella().create(umbrella);
    Captured02.assertSameRows(sandbox, "umbrellas");

    Captured02.restore(sandbox, "umbrellas");

    umbrella.setVersion(2L);
    assertThat(db.umbrella().get(UmbrellaKey.of("a1")).orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(umbrella);
    assertThat(db.umbrella().put(umbrella).getVersion()).isEqualTo(4);
  }
}
