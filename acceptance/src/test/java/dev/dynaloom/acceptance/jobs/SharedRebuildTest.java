package dev.dynaloom.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.streams.Sale;
import dev.dynaloom.acceptance.streams.ShopTable;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

@EngineTest
class SharedRebuildTest {
  private static final TableJobOptions FAST = TableJobOptions.defaults();
  private ShopTable db;
  private RawRows rows;

  @BeforeEach
  void addUncountedSales(Sandbox sandbox) {
    rows = new RawRows(sandbox);
    db = ShopTable.on(sandbox.client(), Faults.options(sandbox));
    db.createTable();
    db.sale()
        .putAll(
            IntStream.range(0, 12)
                .mapToObj(id -> new Sale(id, "north", BigDecimal.ONE, 1, null))
                .toList());
  }

  private RebuildResult rebuild(TableJobOptions options) {
    return db.changeConsumer().rebuildAggregatesWith(options);
  }

  @Test
  void workersShareTheItemsAndTheLastCorrectsTheGroups(Sandbox sandbox) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rebuild(FAST.withWorker(1, 2)))
        .withMessageContaining("withSavedPlace");
    TableJobOptions named = FAST.withSavedPlace("may");
    long first = rebuild(named.withWorker(1, 2)).itemsCorrected();
    rows.delete(
        RawRows.Key.of(
            sandbox.rows().stream()
                .filter(row -> row.get("PK").s().contains("total"))
                .findFirst()
                .orElseThrow()));

    RebuildResult last = rebuild(named.withWorker(0, 2));

    assertThat(first).isBetween(1L, 11L);
    assertThat(last).isEqualTo(new RebuildResult(12 - first, 1, 0));
    assertThat(db.sale().total().orElseThrow().count()).isEqualTo(12);
    assertThat(rows.ofKind("_migration")).isEmpty();
  }

  @Test
  void aKilledRebuildGoesOnAtItsStep(Sandbox sandbox) {
    TableJobOptions named = FAST.withSavedPlace("sales");
    assertThatThrownBy(
            () ->
                rebuild(
                    named.withProgress(
                        now -> {
                          if (now.step().equals("Add up the groups")) {
                            throw new Faults.Crash();
                          }
                        })))
        .isInstanceOf(Faults.Crash.class);
    sandbox.forgetRequests();

    rebuild(named);

    assertThat(sandbox.requests(ScanRequest.class))
        .extracting(ScanRequest::totalSegments)
        .containsOnly(1);
    assertThat(db.sale().total().orElseThrow().count()).isEqualTo(12);
  }

  @Test
  void onlyTheNamedTypesAreCounted() {
    assertThat(rebuild(FAST.withTypes("Clerk")).itemsCorrected()).isZero();
    assertThat(rebuild(FAST.withTypes("Sale")).itemsCorrected()).isEqualTo(12);
  }
}
