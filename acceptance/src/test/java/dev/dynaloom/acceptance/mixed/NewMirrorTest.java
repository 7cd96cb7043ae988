package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A new mirror takes the place of an edge's reverse index. If new links lacked their keys there,
 * older code would miss them at the far node, which counts them, and could never finish deleting
 * it.
 */
@EngineTest
class NewMirrorTest {
  @Test
  void eachVersionFindsTheOthersLinksAtTheFarNode(Sandbox sandbox, @TempDir Path folder)
      throws IOException {
    Dice dice = new Dice(0);
    Type left = NewTypes.plainEntity("Left", dice);
    Type right = NewTypes.plainEntity("Right", dice);
    Type link = NewTypes.plainEdge("Link", left, right, dice);
    link.traits.add(Type.Trait.ENFORCED);
    Model indexed = Model.first(left, right, link);
    Model mirrored = indexed.next();
    mirrored.type("Link").traits.add(Type.Trait.MIRRORED);

    Journal journal = new Journal(new TreeMap<>());
    Deployment table = new Deployment(sandbox, dice, journal);
    table.traffic.beFlawless();
    Release older = table.start(Build.of(indexed, folder, Toolchain.FIRST_RELEASE));
    Release newer = table.start(Build.of(mirrored, folder));
    table.traffic.make(
        older,
        Writes::create,
        Key.of("Left", 1L),
        Key.of("Left", 2L),
        Key.of("Right", 1L),
        Key.of("Right", 2L));
    table.traffic.make(older, Writes::create, Key.of("Link", 1L, 1L), Key.of("Link", 1L, 2L));
    table.traffic.make(newer, Writes::create, Key.of("Link", 2L, 1L), Key.of("Link", 2L, 2L));
    table.examiner.examine(older, () -> true);
    table.examiner.examine(newer, () -> true);

    table.traffic.make(older, Writes::deleteWithEdges, Key.of("Right", 1L));
    table.traffic.make(newer, Writes::deleteWithEdges, Key.of("Right", 2L));

    table.operator.finalPass(newer);
    table.assertUniform(newer);
    table.examiner.examine(newer, () -> true);
    assertThat(journal.refusedCalls()).isEmpty();
  }
}
