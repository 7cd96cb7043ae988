package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.Cast;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.acceptance.release.Sample;
import dev.dynaloom.acceptance.release.SampleKey;
import dev.dynaloom.acceptance.release.SampleStore;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Changes and tests each type of field inside a nested record. */
@DynamoDbTest
class NestedClientTest {
  private static final SampleKey KEY = SampleKey.of(Cast.ODD);
  private static final Sample.Moments MOMENTS = Cast.PLAIN.moments();
  private static final Sample.Containers FULL = Cast.PLAIN.containers();

  private static SampleStore samples(TestTable table) {
    FestivalTable db = FestivalTable.on(table.client(), options(table.name()));
    db.createTable();
    db.sample().create(Cast.ODD);
    return db.sample();
  }

  @Test
  void times(TestTable table) {
    Sample.Moments later =
        new Sample.Moments(
            MOMENTS.dateTime().plusHours(1),
            MOMENTS.time().plusHours(1),
            MOMENTS.zoned().plusHours(1),
            MOMENTS.duration().plusHours(1),
            MOMENTS.period().plusDays(1));

    Sample changed =
        samples(table)
            .update(
                KEY,
                s ->
                    s.inMoments(
                        m ->
                            m.dateTime(later.dateTime())
                                .time(later.time())
                                .zoned(later.zoned())
                                .duration(later.duration())
                                .period(later.period())),
                c ->
                    c.inMoments()
                        .dateTime()
                        .eq(MOMENTS.dateTime())
                        .and(c.inMoments().time().eq(MOMENTS.time()))
                        .and(c.inMoments().zoned().eq(MOMENTS.zoned()))
                        .and(c.inMoments().duration().eq(MOMENTS.duration()))
                        .and(c.inMoments().period().eq(MOMENTS.period())));

    assertThat(changed.moments()).isEqualTo(later);
  }

  @Test
  void collectionsAreSet(TestTable table) {
    Sample changed =
        samples(table)
            .update(
                KEY,
                s ->
                    s.inContainers(
                        c ->
                            c.list(FULL.list())
                                .strings(FULL.strings())
                                .numbers(FULL.numbers())
                                .blobs(FULL.blobs())
                                .flags(FULL.flags())
                                .optional(Set.of("o"))
                                .map(FULL.map())),
                c ->
                    c.inContainers()
                        .list()
                        .eq(List.of())
                        .and(c.inContainers().strings().eq(Set.of()))
                        .and(c.inContainers().numbers().eq(Set.of()))
                        .and(c.inContainers().blobs().eq(Set.of()))
                        .and(c.inContainers().flags().eq(Set.of()))
                        .and(c.inContainers().optional().eq(Set.of()))
                        .and(c.inContainers().map().eq(Map.of())));

    assertThat(changed.containers())
        .usingRecursiveComparison()
        .ignoringFields("optional")
        .isEqualTo(FULL);
    assertThat(changed.containers().optional()).containsExactly("o");
  }

  @Test
  void collectionsAreAddedToAndTakenFrom(TestTable table) {
    SampleStore samples = samples(table);
    byte[] blob = {1};

    Sample.Containers more =
        samples
            .update(
                KEY,
                s ->
                    s.inContainers(
                        c ->
                            c.appendToList(List.of("l"))
                                .addToStrings(Set.of("s"))
                                .addToNumbers(Set.of(1L))
                                .addToBlobs(List.of(blob))
                                .putInMap(Status.OPEN, List.of(Cast.DAY))))
            .containers();
    Sample.Containers fewer =
        samples
            .update(
                KEY,
                s ->
                    s.inContainers(
                        c ->
                            c.removeFromStrings(Set.of("s"))
                                .removeFromNumbers(Set.of(1L))
                                .removeFromBlobs(List.of(blob))
                                .removeFromMap(Status.OPEN)
                                .removeOptional()),
                c -> c.inContainers().inMap(Status.OPEN).contains(Cast.DAY))
            .containers();

    assertThat(more)
        .usingRecursiveComparison()
        .isEqualTo(
            new Sample.Containers(
                List.of("l"),
                Set.of("s"),
                Set.of(1L),
                Set.of(blob),
                Set.of(),
                Set.of(),
                Map.of(Status.OPEN, List.of(Cast.DAY))));
    assertThat(fewer)
        .isEqualTo(
            new Sample.Containers(
                List.of("l"), Set.of(), Set.of(), Set.of(), Set.of(), null, Map.of()));
  }
}
