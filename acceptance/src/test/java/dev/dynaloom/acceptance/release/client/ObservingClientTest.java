package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release02.OrchardAsyncTable;
import dev.dynaloom.acceptance.release02.OrchardTable;
import dev.dynaloom.acceptance.release02.TreeKey;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

@EngineTest
class ObservingClientTest {
  private final List<RequestEvent> events = new ArrayList<>();

  @Test
  void anExecutorAndAContextAreOptionalAndOutliveOtherChanges() {
    Executor executor = Runnable::run;
    Supplier<UnaryOperator<Runnable>> capture = UnaryOperator::identity;
    TableOptions options =
        TableOptions.defaults()
            .withExecutor(executor)
            .withCallerContext(capture)
            .withParallelism(1);

    assertThat(TableOptions.defaults().executor()).isEmpty();
    assertThat(TableOptions.defaults().callerContext()).isEmpty();
    assertThat(options.executor()).containsSame(executor);
    assertThat(options.callerContext()).containsSame(capture);
  }

  @Test
  void anEventOfTheFirstReleaseHasNoTableAndNoRows() {
    RequestEvent old = new RequestEvent("p", "Query", Duration.ZERO, 1, 0.5, Optional.empty());

    assertThat(List.of(old.table(), old.index(), old.rowsRead(), old.rowsReturned()))
        .containsExactly("", Optional.empty(), 0, 0);
    assertThat(
            new RequestEvent(
                "p", "Query", Duration.ZERO, 1, 0.5, Optional.empty(), "", Optional.empty(), 0, 0))
        .isEqualTo(old);
  }

  @Test
  void aTransactionTakesAName(Sandbox sandbox) {
    OrchardTable.on(sandbox.client(), sandbox.name()).createTable();

    OrchardTable.on(sandbox.client(), heard(sandbox))
        .transaction(
            tx -> {
              tx.named("fell");
              tx.tree().delete(TreeKey.of(1, 1));
            });

    assertThat(events).extracting(RequestEvent::name).containsOnly("fell");
  }

  @Test
  void warmingUpSendsNothingAndIsNotHeard(Sandbox sandbox) {
    OrchardTable.on(sandbox.client(), heard(sandbox)).warmUp();
    OrchardAsyncTable.on(sandbox.asyncClient(), heard(sandbox).withCursorKey(new byte[16]))
        .warmUp();

    assertThat(sandbox.requests()).isEmpty();
    assertThat(events).isEmpty();
  }

  private TableOptions heard(Sandbox sandbox) {
    return TableOptions.defaults().withTableName(sandbox.name()).withListener(events::add);
  }
}
