package dev.dynaloom.acceptance.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What is too large is refused with a public exception, before any request. */
@EngineTest
class RefusalsTest {
  private static final String LONG = "x".repeat(3000);

  private Sandbox sandbox;
  private BoundsTable db;

  @BeforeEach
  void open(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = BoundsTable.on(sandbox.client(), TableOptions.defaults().withTableName(sandbox.name()));
  }

  @Test
  void aKeyThatIsTooLong() {
    HandleKey handle = HandleKey.of(LONG);
    PermitKey permit = PermitKey.of(LONG);
    List<Runnable> calls =
        List.of(
            () -> db.handle().inTown(LONG).list(),
            () -> db.handle().inTown(LONG).explain(),
            () -> db.handle().inTown(LONG).page(1, null),
            () -> db.handle().inTown("a").name(LONG).list(),
            () -> db.handle().inTown("a").name(KeyRange.atLeast(LONG)).count(),
            () -> db.handle().get(handle),
            () -> db.handle().getAll(List.of(handle)),
            () -> db.handle().getByEmail(LONG),
            () -> db.handle().deleteAll(List.of(handle)),
            () -> db.handle().deleteWithEdges(handle),
            () -> db.handle().edgeCounts(handle),
            () -> db.mention().from(handle).list(),
            () -> db.traverse(handle).follow(db.mention().forward()).keys(),
            () -> db.snapshot(List.of(handle)),
            () -> db.permit().newest(permit),
            () -> db.permit().version(permit, 1),
            () -> db.permit().history(permit).list());

    for (int i = 0; i < calls.size(); i++) {
      Throwable refusal = catchThrowable(calls.get(i)::run);
      assertThat(refusal).as("call %d", i).hasMessageContaining("bytes");
      assertThat(refusal.getClass())
          .as("call %d", i)
          .isIn(TooLargeException.class, IllegalArgumentException.class);
    }
    assertThat(sandbox.requests()).isEmpty();
  }

  @Test
  void onlyWhatATransactionSendsCountsTowardsItsBytes() {
    db.createTable();
    IntStream.range(0, 12)
        .forEach(
            i ->
                db.handle()
                    .create(new Handle("h" + i, "town", "name", "old" + i, "x".repeat(380_000))));

    db.transaction(
        tx ->
            IntStream.range(0, 12)
                .forEach(
                    i ->
                        tx.handle()
                            .update(HandleKey.of("h" + i), handle -> handle.email("new" + i))));

    assertThat(db.handle().getByEmail("new11").map(Handle::id)).contains("h11");
  }

  @Test
  void aTransactionOfTooManyValues() {
    assertThatThrownBy(
            () ->
                db.transaction(
                    tx ->
                        IntStream.range(0, 2000)
                            .forEach(i -> tx.permit().create(new Permit("p" + i, 0, null)))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("at least 2000 actions");

    assertThat(sandbox.requests()).isEmpty();
  }
}
