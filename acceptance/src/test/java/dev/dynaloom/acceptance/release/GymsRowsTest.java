package dev.dynaloom.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.dynaloom.acceptance.release02.Gyms.Locker;
import dev.dynaloom.acceptance.release02.GymsTable;
import dev.dynaloom.acceptance.release02.LockerKey;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A tenant's rows, and the two forms of an upgraded field, stay as they were first stored. */
@EngineTest
class GymsRowsTest {
  private static final String FIXTURE = "../0.2.0/gyms";
  private static final Locker LOCKER = new Locker("north", 1, "n1", true);

  @Test
  void theyAreReadAndErased(Sandbox sandbox) throws IOException {
    GymsTable db = GymsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Rows.restore(sandbox, FIXTURE);

    assertThat(db.forTenant("north").locker().get(LockerKey.of(LOCKER))).contains(LOCKER);
    assertThat(db.locker().getByCode("n1")).contains(LOCKER);
    assertThat(db.locker().numbered(1).list()).containsExactly(LOCKER);
    assertThat(db.audit().findings()).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> db.eraseTenant("north "));
    db.eraseTenant("north");
    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void theSameValueHasTheSameDigest(Sandbox sandbox) throws IOException {
    GymsTable db = GymsTable.on(sandbox.client(), sandbox.name());
    db.createTable();

    db.locker().create(LOCKER);

    assertThat(digests(sandbox.rows())).hasSize(1).isEqualTo(digests(Rows.captured(FIXTURE)));
  }

  private static List<Map.Entry<String, AttributeValue>> digests(
      List<Map<String, AttributeValue>> rows) {
    return rows.stream()
        .flatMap(row -> row.entrySet().stream())
        .filter(attribute -> attribute.getKey().startsWith("digest"))
        .toList();
  }
}
