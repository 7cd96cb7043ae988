package dev.dynaloom.processor.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** No name in a model keeps the methods that reach inside its records and maps from compiling. */
class NestedNamesTest {
  @Test
  void aMethodThatWouldClashIsLeftOut() {
    Generated generated =
        Generated.from(
            """
            @Table(name = "odd", entities = {Odd.class, Place.class}) interface Odds {}
            record Placed(long x, long addX, boolean isPresent, String at, String in, String eq) {}
            record Consumer(Placed slot, Placed inSlot, Map<String, Consumer> key, Map<Long, Map<Long, Placed>> changes) {}
            record InSlot(int a, int b) {}
            class Bean { public long wait; public String toString; public String equals; }
            @Entity record Place(@Id long id, Map<String, Place.Placed> slots) { record Placed(int a, int b) {} }
            @Entity
            record Odd(@Id long id, Placed address, String inAddress, Map<String, Integer> votes,
                @Nullable String fromVotes, int inVotes, Consumer consumer, InSlot other, Bean bean,
                Place.Placed second) {}
            """);

    assertThat(
            generated
                .compile(
                    """
                    class Client {
                      void use(OddChanges u, OddConditions c) {
                        java.util.function.Function<String, OddChanges> field = u::inAddress;
                        java.util.function.Supplier<OddChanges> removal = u::removeFromVotes;
                        u.addInVotes(1).putInVotes("k", 1)
                            .inConsumer(inside -> inside.inKey("k", deeper -> deeper.inChanges(1L, 2L, slot -> slot.addX(1).addAddX(1))));
                        c.inAddress().startsWith("a").and(c.inConsumer().inChanges(1L, 2L).at().eq("a"));
                      }
                    }
                    """)
                .diagnostics())
        .isEmpty();
    assertThat(generated.sources().values())
        .noneMatch(source -> source.contains("removeFromVotes(String key)"))
        .noneMatch(source -> source.contains("addInVotes(String key"))
        .noneMatch(source -> source.contains("inAddress(Consumer"));
  }
}
