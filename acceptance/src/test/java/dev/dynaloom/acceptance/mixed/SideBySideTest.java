package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.dynaloom.runtime.AsyncDynaloomTable;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Makes each everyday change to a live table. The old code is built and run by release 0.1.0. Both
 * versions read and write throughout, also between a migration's requests. No call may fail, but
 * for the patterns that the build has said it will refuse, and every answer must equal the
 * reference's.
 */
class SideBySideTest {
  private static final long SEED = Long.getLong("mixed.seed", 0);
  private static final Consumer<Type> NOTHING = adding();

  /** What each type begins with, how each then changes, and the patterns refused meanwhile. */
  static List<Arguments> changes() {
    Consumer<Type> byTone = adding(Pattern.of("byTone", "tone", "rank"));
    return List.of(
        argumentSet(
            "an added pattern",
            NOTHING,
            adding(Pattern.of("byDay", "colour", "due")),
            List.of("byDay")),
        argumentSet("more shards", NOTHING, moving(Pattern.Place.sharded(8)), List.of()),
        argumentSet(
            "fewer shards",
            moving(Pattern.Place.sharded(4)),
            moving(Pattern.Place.INDEX),
            List.of()),
        argumentSet("a wider returns", NOTHING, returning("title", "body"), List.of()),
        argumentSet("ownIndex", NOTHING, moving(Pattern.Place.OWN_INDEX), List.of()),
        argumentSet(
            "a dropped pattern",
            NOTHING,
            (Consumer<Type>) type -> type.patterns.clear(),
            List.of()),
        upgrade("a split field", Upgrade.SPLIT, NOTHING, NOTHING),
        upgrade("a merged pair", Upgrade.MERGE, NOTHING, NOTHING),
        upgrade("String to enum", Upgrade.TO_ENUM, byTone, NOTHING, "byTone"),
        upgrade("two enum constants merged", Upgrade.MERGE_CONSTANTS, NOTHING, NOTHING),
        upgrade(
            "a computed field",
            Upgrade.COMPUTE,
            NOTHING,
            adding(Pattern.of("byCost", "colour", "cost")),
            "byCost"));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void noCallFailsAndEveryAnswerIsRight(
      Consumer<Type> begin, Consumer<Type> change, List<String> refused, @TempDir Path folder)
      throws IOException {
    Dice dice = new Dice(SEED);
    Model before = model(dice);
    before.types().forEach(begin);
    Model after = before.next();
    after.types().forEach(change);

    Build old = Build.of(before, folder, Toolchain.FIRST_RELEASE);
    Set<String> announced = refusalsIn(Build.objectionsTo(after, folder));
    Build changed = Build.of(after, folder);
    Build finished = Build.of(after.finished(), folder);

    Journal journal = new Journal(new TreeMap<>());
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      rollOut(new Deployment(sandbox, dice, journal), old, changed, finished);
    } catch (AssertionError | RuntimeException failure) {
      throw new AssertionError("%s%n%s".formatted(after.source(), journal), failure);
    }

    assertThat(announced)
        .isEqualTo(
            after.types().stream()
                .flatMap(type -> refused.stream().map(name -> type.name + "." + name))
                .collect(toSet()));
    assertThat(
            journal.refusedCalls().stream().map(call -> call.split("\\(", 2)[0]).collect(toSet()))
        .as("the calls that failed")
        .isEqualTo(announced);
  }

  private static void rollOut(
      Deployment table, Build oldBuild, Build changedBuild, Build finishedBuild) {
    table.traffic.beFlawless();
    Release old = table.start(oldBuild);
    assertThat(old.table())
        .as("the old code has a runtime of its own")
        .isNotInstanceOfAny(DynaloomTable.class, AsyncDynaloomTable.class);
    table.serve(List.of(old), 20);

    Release changed = table.start(changedBuild);
    table.serve(List.of(old, changed), 16);
    table.examiner.examine(changed, () -> true);
    table.operator.earlyPass(changed, List.of(old, changed));

    // The rollback, and the second deploy
    table.serve(List.of(old), 10);
    changed = table.start(changedBuild);
    table.serve(List.of(old, changed), 12);
    table.examiner.examine(old, () -> true);

    table.operator.finalPass(changed);
    table.assertUniform(changed);
    table.serve(List.of(changed), 4);

    Release finished = table.start(finishedBuild);
    table.serve(List.of(changed, finished), 10);
    table.operator.finalPass(finished);
    table.assertUniform(finished);
    table.examiner.examine(finished, () -> true);
  }

  /**
   * An entity that is written without a read, one with a history and lookup rows, and a mirrored
   * edge. Each has a whole pattern and a narrow one.
   */
  private static Model model(Dice dice) {
    Type left = NewTypes.plainEntity("Left", dice);
    Type right = NewTypes.plainEntity("Right", dice);
    right.traits.add(Type.Trait.HISTORY);
    right.fields.add(Field.VERSION);
    Type link = NewTypes.plainEdge("Link", left, right, dice);
    link.traits.addAll(List.of(Type.Trait.MIRRORED, Type.Trait.ENFORCED));
    link.fields.add(Field.TITLE);

    Model model = Model.first(left, right, link);
    for (Type type : model.types()) {
      type.patterns.add(Pattern.of("whole", "colour", "rank").in(Pattern.Place.sharded(2)));
      type.patterns.add(
          Pattern.of("narrow", "colour", "due")
              .returning(type, List.of())
              .in(type == right ? Pattern.Place.LOOKUP_ROWS : Pattern.Place.INDEX));
    }
    return model;
  }

  /** The narrow pattern returns the fields that the upgrade changes. */
  private static Arguments upgrade(
      String name,
      Upgrade upgrade,
      Consumer<Type> begin,
      Consumer<Type> change,
      String... refused) {
    Consumer<Type> prepare =
        type -> {
          type.prepareFor(upgrade);
          type.patterns.set(1, type.patterns.get(1).returning(type, type.changing()));
        };
    Consumer<Type> declare = type -> type.upgradeBy(upgrade);
    return argumentSet(name, prepare.andThen(begin), declare.andThen(change), List.of(refused));
  }

  private static Consumer<Type> adding(Pattern... patterns) {
    return type -> type.patterns.addAll(List.of(patterns));
  }

  private static Consumer<Type> moving(Pattern.Place place) {
    return type -> type.patterns.set(0, type.patterns.get(0).in(place));
  }

  private static Consumer<Type> returning(String... fields) {
    return type ->
        type.patterns.set(
            1, type.patterns.get(1).returning(type, Stream.of(fields).map(type::field).toList()));
  }

  private static Set<String> refusalsIn(String messages) {
    return java.util.regex.Pattern.compile("(\\w+\\.\\w+) is refused until")
        .matcher(messages)
        .results()
        .map(found -> found.group(1))
        .collect(toSet());
  }
}
