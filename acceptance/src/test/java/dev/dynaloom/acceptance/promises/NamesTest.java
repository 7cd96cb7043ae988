package dev.dynaloom.acceptance.promises;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A dashboard and a workload file know a call by the same name. */
@EngineTest
class NamesTest {
  @Test
  void aListenerHearsTheNamesOfTheReport(Sandbox sandbox) {
    FestivalTable.on(sandbox.client(), sandbox.name()).createTable();
    List<RequestEvent> events = new ArrayList<>();
    FestivalTable db =
        FestivalTable.on(
            sandbox.client(),
            TableOptions.defaults().withTableName(sandbox.name()).withListener(events::add));

    db.bands().getByContact("owls@example.com");
    db.order().perCustomer(1);
    db.gigs().byAgent("Vi").list();

    assertThat(events)
        .extracting(RequestEvent::name)
        .containsExactly("Group.getByContact", "Order.perCustomer", "Booking.byAgent")
        .allSatisfy(
            name ->
                assertThat(Path.of("target/dynaloom/release-festival/report.json"))
                    .content()
                    .contains('"' + name + '"'));
  }
}
