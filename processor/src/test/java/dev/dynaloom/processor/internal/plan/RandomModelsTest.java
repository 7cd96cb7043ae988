package dev.dynaloom.processor.internal.plan;

import static dev.dynaloom.processor.internal.plan.Reflect.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/**
 * Compiles random models, fills their tables with awkward values, and compares each query with a
 * filter and a sort in memory. Every other model is planned against the lock of an earlier version.
 *
 * <p>{@code -Ddynaloom.models=N} sets how many models, and {@code -Ddynaloom.seed=S} the first
 * seed.
 */
class RandomModelsTest {
  private static final int COUNT = Integer.getInteger("dynaloom.models", 6);
  private static final long FIRST_SEED = Long.getLong("dynaloom.seed", 0);
  private static final int BATCH = 10;

  private int questions;
  private int results;
  private int readAfterBackfill;
  private final Map<String, Integer> functions = new TreeMap<>();

  @Test
  void everyQueryGivesWhatAFilterAndASortGive(@TempDir Path locks) throws Exception {
    List<String> failures = new ArrayList<>();
    for (long first = FIRST_SEED; first < FIRST_SEED + COUNT; first += BATCH) {
      List<Long> seeds =
          LongStream.range(first, Math.min(first + BATCH, FIRST_SEED + COUNT)).boxed().toList();
      lockEarlierVersions(seeds.stream().filter(seed -> seed % 2 == 1).toList(), locks);
      ClassLoader classes = compile(seeds.stream().map(Sketches::rich).toList(), locks);
      for (long seed : seeds) {
        try {
          exercise(Sketches.rich(seed), classes, classes, new Random(seed));
        } catch (AssertionError | RuntimeException e) {
          failures.add("Seed " + seed + ": " + e + "\n" + Sketches.rich(seed).source());
        }
      }
    }

    System.out.printf(
        "%d random models, %d queries, %d results; queries by function: %s%n",
        COUNT, questions, results, functions);
    assertThat(failures).isEmpty();
    assertThat(results).isGreaterThan(COUNT);
  }

  /** The table has only the earlier version's indexes until it is migrated. */
  @Test
  void theKeysOfAnEarlierVersionGiveTheSameAnswersUntilTheBackfill(@TempDir Path locks)
      throws Exception {
    List<Long> seeds = LongStream.range(FIRST_SEED, FIRST_SEED + COUNT / 2).boxed().toList();
    ClassLoader earlier =
        compile(
            seeds.stream()
                .map(seed -> Variations.answerableBy(Sketches.rich(seed), new Random(seed)))
                .toList(),
            locks);
    ClassLoader later = compile(seeds.stream().map(Sketches::rich).toList(), locks);

    for (long seed : seeds) {
      assertThatCode(() -> exercise(Sketches.rich(seed), earlier, later, new Random(seed)))
          .as("Seed %d%n%s", seed, Sketches.rich(seed).source())
          .doesNotThrowAnyException();
    }
    System.out.printf(
        "%d changed models, %d queries, %d results%n", seeds.size(), questions, results);
    assertThat(readAfterBackfill).as("models that had something to backfill").isPositive();
  }

  private void exercise(Sketch sketch, ClassLoader creator, ClassLoader classes, Random random)
      throws ClassNotFoundException {
    AtomicInteger rowsRead = new AtomicInteger();
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      DynamoDbClient client =
          sandbox.client(
              (request, engine) -> {
                var response = engine.apply(request);
                if (request instanceof QueryRequest query) {
                  assertThat(query.filterExpression()).isNull();
                  rowsRead.addAndGet(((QueryResponse) response).count());
                }
                return response;
              });
      DynaloomTable<?> table =
          (DynaloomTable<?>)
              call(classes.loadClass(sketch.name() + ".RootTable"), "on", client, sandbox.name());
      call(
          call(creator.loadClass(sketch.name() + ".RootTable"), "on", client, sandbox.name()),
          "createTable");
      Population population = new Population(sketch, classes, table, random);
      population.write();
      Interrogation interrogation = new Interrogation(sketch, table, population, random, rowsRead);
      if (!table.verify().isEmpty()) {
        interrogation.standIns = true;
        interrogation.run();
        table.migrate().run(MigrationOptions.defaults().withOldWritersStopped());
        interrogation.standIns = false;
        readAfterBackfill++;
      }
      interrogation.run();
      questions += interrogation.questions;
      results += interrogation.results;
      interrogation.functions.forEach((name, count) -> functions.merge(name, count, Integer::sum));
      assertThat(table.audit().findings()).isEmpty();
    }
  }

  private static void lockEarlierVersions(List<Long> seeds, Path locks) throws IOException {
    List<Sketch> earlier =
        seeds.stream().map(seed -> Sketches.rich(seed).earlier(new Random(seed))).toList();
    for (TableModel model :
        earlier.isEmpty() ? List.<TableModel>of() : Sketches.read(earlier, Sketch::source)) {
      Files.writeString(
          locks.resolve(LockFile.nameFor(model.name())), Plans.of(model, null).lock().text());
    }
  }

  private static ClassLoader compile(List<Sketch> sketches, Path locks) {
    return Compiled.accepting(locks, sketches.stream().map(Sketch::source).toArray(String[]::new));
  }
}
