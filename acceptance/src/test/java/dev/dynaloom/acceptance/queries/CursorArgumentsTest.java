package dev.dynaloom.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.queries.Fees.Fee;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import org.junit.jupiter.api.Test;

@EngineTest
class CursorArgumentsTest {
  @Test
  void aCursorKnowsArgumentsThatItsRequestsDoNotHold(Sandbox sandbox) {
    FeesTable db = FeesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.fee().putAll(List.of(new Fee(1, "Adam"), new Fee(2, "Adam"), new Fee(3, "Adam")));
    String keyed = db.fee().byPayer("Adam").page(1, null).cursor().orElseThrow();
    String scanned = db.fee().anyCase("adam").page(1, null).cursor().orElseThrow();

    assertThat(db.fee().byPayer("Adam").page(9, keyed).items()).hasSize(2);
    assertThat(db.fee().anyCase("adam").page(9, scanned).items()).hasSize(2);
    assertThatThrownBy(() -> db.fee().byPayer("Adair").page(9, keyed))
        .isInstanceOf(InvalidCursorException.class);
    assertThatThrownBy(() -> db.fee().anyCase("eve").page(9, scanned))
        .isInstanceOf(InvalidCursorException.class);
  }
}
