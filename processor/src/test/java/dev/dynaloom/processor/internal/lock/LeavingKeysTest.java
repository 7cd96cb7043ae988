package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockChange.Impact;
import dev.dynaloom.processor.internal.lock.LockUpdate.Mode;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Planner;
import dev.dynaloom.processor.internal.plan.Plans;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the lock keeps of a changed pattern, and what the pattern reads meanwhile. */
class LeavingKeysTest {
  private static final String BY_SIZE = "by = 'size', sortBy = 'at'";
  private static final String SHARDED = BY_SIZE + ", shards = 4";

  @ParameterizedTest(name = "{0} -> {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        ", shards = 2 | , shards = 8 | reads its old keys until",
        ", shards = 8 | `` | reads its old keys until",
        ", returns = Few.class | , returns = More.class | reads its old keys, and each result by a batch get",
        ", returns = Few.class | `` | reads its old keys, and each result by a batch get",
        ", returns = Few.class, consistent = true | , returns = More.class, consistent = true | reads its old keys, and each",
        ", consistent = true | `` | reads its old keys until",
        "`` | , consistent = true | reads its old keys until the backfill is complete; only consistent()",
        "`` | , when = 'state = OPEN' | reads its old keys until",
        ", when = 'state in (OPEN, HELD)' | , when = 'state = OPEN and note is absent' | reads its old keys until",
        ", when = 'state = OPEN' | , when = 'state != DONE' | is refused until",
        ", when = 'state not in (OPEN, HELD) and note is absent and rank = 3' | `` | is refused until"
      })
  void aChangedPatternKeepsItsKeysAndTheBuildSaysWhatItDoesMeanwhile(
      String was, String is, String meanwhile) {
    Plan first = Plans.of(source(BY_SIZE + was));
    Plan changed = after(first, BY_SIZE + is);

    assertThat(placements(changed)).containsAll(placements(first));
    assertThat(changed.leaving()).hasSize(1);
    assertThat(changed.lock().changes().get(0).toString())
        .startsWith("backfill")
        .contains("Box.find " + meanwhile);
    assertThat(pattern(changed).standIns().isEmpty()).isEqualTo(meanwhile.contains("refused"));
    assertThat(after(changed, BY_SIZE + is).layout()).isEqualTo(changed.layout());
  }

  @Test
  void aDroppedPatternChangesNoRowUntilItIsFinished() {
    Plan first = Plans.of(source(BY_SIZE + ", returns = Few.class"));
    Plan dropped = after(first, null);
    Plan finished = finish(dropped, null);

    assertThat(dropped.layout().types()).isEqualTo(first.layout().types());
    assertThat(dropped.layout().indexes()).isEqualTo(first.layout().indexes());
    assertThat(dropped.indexCount().explanation()).contains("Leaving keys take 1 more");
    assertThat(finished.layout().indexes()).isEmpty();
    assertThat(finished.layout().type("Box").retired()).containsExactly("GSI1PK", "GSI1SK");
    assertThat(finished.layout().type("Box").stamp()).hasToString("2");
    assertThat(finish(finished, null).lock().finished()).isEmpty();
  }

  @Test
  void aSecondChangeReadsEachOlderKeyOnlyOnceThatIsComplete() {
    Plan third = after(after(Plans.of(source(BY_SIZE)), SHARDED), BY_SIZE + ", shards = 8");

    assertThat(pattern(third).since()).isEqualTo(Map.of("Box", 3));
    assertThat(pattern(third).standIns())
        .extracting(PatternLayout::shards, PatternLayout::since)
        .containsExactly(tuple(4, Map.of("Box", 2)), tuple(1, Map.of()));
  }

  @Test
  void aChangeThatIsRevertedBeforeFinishNeedsNoBackfill() {
    Plan first = Plans.of(source(BY_SIZE));
    Plan reverted = after(after(first, SHARDED), BY_SIZE);

    assertThat(pattern(reverted)).isEqualTo(pattern(first));
    assertThat(reverted.lock().changes()).allMatch(change -> change.impact() == Impact.SAFE);
    assertThat(reverted.leaving()).extracting(each -> each.keys().index()).containsExactly("GSI2");
  }

  @Test
  void keysThatAnotherPatternKeepsStandInUntilFinishAndOnlyForAPatternThatMoved() {
    String both = BY_SIZE + ") @AccessPattern(name = 'other', " + BY_SIZE;
    String moved = both.replaceFirst("\\)", ", ownIndex = true)");
    Plan own = after(Plans.of(source(both)), moved);

    assertThat(own.leaving()).isEmpty();
    assertThat(pattern(after(own, moved)).standIns())
        .extracting(PatternLayout::index)
        .containsExactly("GSI1");
    assertThat(pattern(finish(own, moved)).standIns()).isEmpty();
    assertThat(
            after(Plans.of(source(BY_SIZE)), both + ", shards = 2")
                .layout()
                .pattern("Box.other")
                .standIns())
        .isEmpty();
  }

  @Test
  void finishTakesNoChangeThatIsNotLockedYet() {
    Succession project = new Succession();
    project.accept(source(BY_SIZE));

    assertThat(project.errors(Mode.FINISH, source(SHARDED))).contains("DL406");
    assertThat(project.finish(source(null)).leaving()).hasSize(1);
  }

  @Test
  void keysThatCanNoLongerBeMadeAreRetiredAtOnce() {
    Plan first = Plans.of(source(BY_SIZE + ", when = 'rank = 3'"));
    Plan plan = Plans.of(Models.read(source(null).replace("int rank, ", "")), first.lock().text());

    assertThat(plan.leaving()).isEmpty();
    assertThat(plan.lock().changes().toString()).contains("Older code that reads there misses");
  }

  @Test
  void leavingKeysCountAgainstTheQuota() {
    String others =
        IntStream.rangeClosed(2, 20)
            .mapToObj(
                shards ->
                    ") @AccessPattern(name = 'p" + shards + "', by = 'rank', shards = " + shards)
            .collect(Collectors.joining());
    Diagnostics diagnostics = new Diagnostics();

    Plans.attempt(
        Models.read(source(SHARDED + others)),
        Plans.of(source(BY_SIZE + others)).lock().text(),
        diagnostics);

    assertThat(diagnostics.all()).singleElement().asString().contains("DL212", "21 global indexes");
  }

  @Test
  void ownIndexesArePricedAsTheyAreAfterFinish() {
    String shared = BY_SIZE + ", returns = Few.class";
    Plan whole = after(after(Plans.of(source(BY_SIZE)), SHARDED), shared + ", shards = 4");

    Plan own =
        Planner.withOwnIndexes(
                Models.read(source(shared + ", shards = 4")), whole, Set.of("Box.find"))
            .orElseThrow();

    assertThat(own.leaving()).isEmpty();
    assertThat(own.layout().indexes())
        .extracting(IndexLayout::projection)
        .containsExactly(IndexLayout.Projection.INCLUDE);
  }

  @Test
  void aCollectionThatLosesAMemberReadsItsOldPartition() {
    String source =
        """
        @Table(name = "ttt", entities = {A.class, B.class, C.class})
        @ItemCollection(name = "all", by = "x", members = {@Member(A.class), @Member(B.class), @Member(C.class)}) interface T {}
        @Entity record A(@Id long a, long x) {} @Entity record B(@Id long b, long x) {} @Entity record C(@Id long c, long x) {}
        """;

    Plan fewer =
        Plans.of(
            Models.read(source.replace(", @Member(C.class)", "")), Plans.of(source).lock().text());

    assertThat(fewer.leaving()).hasSize(3);
    assertThat(fewer.layout().pattern("all").standIns())
        .extracting(PatternLayout::index, PatternLayout::kinds)
        .containsExactly(tuple("GSI1", List.of("A", "B")));
  }

  @Test
  void anIndexThatIsSortedByATotalLeavesLikeAnyOther() {
    String source =
        """
        @Table(name = "ttt", entities = {A.class, B.class}) interface T {}
        @Entity @AccessPattern(name = "top", by = "x", sortBy = "desc(n)", shards = 2)
        record A(@Id long a, long x, @TotalOf(value = B.class, via = "a") long n) {}
        @Entity record B(@Id long b, @References(A.class) long a) {}
        """;

    Plan more = Plans.of(Models.read(source.replace("= 2", "= 3")), Plans.of(source).lock().text());

    assertThat(more.leaving()).hasSize(1);
    assertThat(more.layout().pattern("A.top").standIns())
        .extracting(PatternLayout::shards, PatternLayout::isBackwards)
        .containsExactly(tuple(2, true));
  }

  @Test
  void aConsistentPatternPrefersOldKeysThatAllowConsistentReads() {
    String consistent = BY_SIZE + ", consistent = true";
    Plan first = Plans.of(source(consistent + ") @AccessPattern(name = 'other', " + SHARDED));

    assertThat(pattern(after(first, consistent + ", shards = 2")).standIns())
        .extracting(PatternLayout::kinds)
        .containsExactly(List.of("Box.lookup.find"));
  }

  private static String source(String options) {
    return ("@Table(name = 'ttt', entities = Box.class) interface T {} enum State { OPEN, HELD, DONE }"
            + " record Few(long id) {} record More(long id, String label) {} @Entity "
            + (options == null ? "" : "@AccessPattern(name = 'find', " + options + ")")
            + " record Box(@Id long id, long size, Instant at, int rank, State state, String label, @Nullable String note) {}")
        .replace('\'', '"');
  }

  private static Plan after(Plan before, String options) {
    return Plans.of(Models.read(source(options)), before.lock().text());
  }

  private static Plan finish(Plan before, String options) {
    return Plans.finish(Models.read(source(options)), before);
  }

  private static PatternLayout pattern(Plan plan) {
    return plan.layout().pattern("Box.find");
  }

  private static List<Placement> placements(Plan plan) {
    return plan.layout().type("Box").rows().stream()
        .flatMap(row -> row.placements().stream())
        .toList();
  }
}
