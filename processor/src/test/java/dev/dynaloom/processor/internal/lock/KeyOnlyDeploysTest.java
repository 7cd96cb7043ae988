package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockChange.Impact;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Random releases move a key-only field among indexes. Each writes beside the one before it, and
 * both must read the last write. A final pass is sure to run only where the lock asks for one.
 */
class KeyOnlyDeploysTest {
  private static final int RELEASES = 6;
  private static final int BOXES = 40;
  private static final List<String> INDEXES = List.of("One", "Two", "Three");
  private static final List<String> SORT_KEYS = List.of("b#{id}", "s#{size}", "n#{note}");

  private final List<Box> boxes = IntStream.range(0, BOXES).mapToObj(id -> new Box()).toList();
  private final List<String> story = new ArrayList<>();

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("dynaloom.deploys", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void bothReleasesReadTheLastWrite(int seed) {
    Random random = new Random(seed);
    Plan older = nextRelease(null, random);
    for (Box box : boxes) {
      box.change(older, random);
    }
    for (int release = 1; release < RELEASES; release++) {
      Plan newer = nextRelease(older, random);
      if (has(newer, Impact.CAUTION) || random.nextInt(4) == 0) {
        for (Box box : boxes) {
          box.rewrite(older);
        }
      }
      for (Box box : boxes) {
        while (random.nextBoolean()) {
          box.change(random.nextBoolean() ? older : newer, random);
        }
        assertThat(box.clerkFor(older)).as("Older: %s%n%s", box.row, story).isEqualTo(box.clerk);
        assertThat(box.clerkFor(newer)).as("Newer: %s%n%s", box.row, story).isEqualTo(box.clerk);
      }
      older = newer;
    }
  }

  private Plan nextRelease(Plan before, Random random) {
    while (true) {
      String source = model(random);
      Diagnostics diagnostics = new Diagnostics();
      Optional<Plan> plan =
          Plans.attempt(
                  Models.read(source), before == null ? null : before.lock().text(), diagnostics)
              .filter(next -> diagnostics.all().stream().noneMatch(Diagnostic::isError))
              .filter(next -> !has(next, Impact.BREAKING));
      if (plan.isPresent()) {
        story.add(Plans.keys(plan.get()) + " " + plan.get().layout().type("Box").echoes() + "\n");
        return plan.get();
      }
    }
  }

  private static boolean has(Plan plan, Impact impact) {
    return plan.lock().changes().stream().anyMatch(change -> change.impact() == impact);
  }

  private static String model(Random random) {
    StringBuilder keys = new StringBuilder();
    // The field needs a key that every row has.
    String always = INDEXES.get(random.nextInt(INDEXES.size()));
    for (String index : INDEXES) {
      if (index.equals(always) || random.nextInt(3) > 0) {
        String sort = SORT_KEYS.get(random.nextInt(index.equals(always) ? 2 : 3));
        keys.append(
            "@Keys(index = \"%s\", partition = \"c#{clerk}\", sort = \"%s\") "
                .formatted(index, sort));
      }
    }
    if (random.nextBoolean()) {
      keys.append("@AccessPattern(name = \"p\", by = \"clerk\", shards = 2, ownIndex = true)");
    }
    return """
        @Table(name = "boxes", entities = Box.class, indexes = {
          @Index(name = "One", partitionKey = "P1", sortKey = "S1"),
          @Index(name = "Two", partitionKey = "P2", sortKey = "S2"),
          @Index(name = "Three", partitionKey = "P3", sortKey = "S3")}) interface Boxes {}
        @Entity @Keys(partition = "b#{id}", sort = "b") %s
        record Box(@Id long id, long size, @Nullable String note, @Attribute(keyOnly = true) @Nullable String clerk) {}
        """
        .formatted(keys);
  }

  /** A stored row, and the clerk that was last written to it. */
  private static final class Box {
    Map<String, AttributeValue> row = Map.of("id", fromN("1"), "size", fromN("2"));
    AttributeValue clerk;

    AttributeValue clerkFor(Plan release) {
      return read(release).get("clerk");
    }

    void change(Plan release, Random random) {
      Map<String, AttributeValue> value = read(release);
      String field = random.nextBoolean() ? "clerk" : "note";
      AttributeValue text = random.nextInt(3) == 0 ? null : fromS("v" + random.nextInt(1000));
      value.compute(field, (name, old) -> text);
      if (field.equals("clerk")) {
        clerk = text;
      }
      write(release, value);
    }

    void rewrite(Plan release) {
      write(release, read(release));
    }

    private Map<String, AttributeValue> read(Plan release) {
      TypeLayout type = release.layout().type("Box");
      return new HashMap<>(
          new StoredRows<>(release.layout(), SdkForm.INSTANCE)
              .withKeyOnly(new StoredRows.Kind(type, type.main()), row));
    }

    private void write(Plan release, Map<String, AttributeValue> value) {
      TypeLayout type = release.layout().type("Box");
      row =
          new OwnedRows<>(release.layout(), type, SdkForm.INSTANCE).of(value, "rev").get(0).item();
    }
  }
}
