// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release02.upgrading.DogKey;
import dev.dynaloom.acceptance.release02.upgrading.Kennel.Chase;
import dev.dynaloom.acceptance.release02.upgrading.Kennel.Dog;
import dev.dynaloom.acceptance.release02.upgrading.KennelTable;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A version, a draft, a lookup item and a mirror, each in both forms of an upgrade. */
@EngineTest
class KennelRowsTest {
  private static final DogKey PUG = DogKey.of(1);
  private static final Chase CHASE = new Chase(1, 2, "pug", 1_250);

  private KennelTable db;

  @BeforeEach
  void open(Sandbox sandbox) {
    db = KennelTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
  }

  @Test
  void theSameWritesGiveTheSameRows(Sandbox sandbox) throws IOException {
    db.dog().create(new Dog(1, "pug", 7_400, 0));
    db.dog().putDraft(new Dog(1, "pug", 8_600, 1));
    db.dog().create(new Dog(2, "collie", 20_000, 0));
    db.chase().link(CHASE);

    Captured02.assertSameRows(sandbox, "kennel");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theStampOrElseTheDigestVouchesForTheNewForm(boolean isStamped, Sandbox sandbox)
      throws IOException {
    for (Map<String, AttributeValue> captured : Captured02.rows("kennel")) {
      Map<String, AttributeValue> row = new HashMap<>(captured);
      row.keySet().removeIf(name -> !isStamped && name.equals("_layout"));
      Rows.put(sandbox, row);
    }
    Dog pug = new Dog(1, "pug", 7_400, 1);

    assertThat(db.dog().get(PUG)).contains(pug);
    assertThat(db.dog().ofBreed("pug").list()).containsExactly(pug);
    assertThat(db.dog().history(PUG).list()).map(entry -> entry.value()).containsExactly(pug);
    assertThat(db.chase().to(DogKey.of(2)).list()).containsExactly(CHASE);
    assertThat(db.dog().commitDraft(PUG)).isEqualTo(new Dog(1, "pug", 8_600, 2));
  }
}
