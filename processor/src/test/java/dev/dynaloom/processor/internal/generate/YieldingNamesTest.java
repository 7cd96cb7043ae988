package dev.dynaloom.processor.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class YieldingNamesTest {
  @Test
  void aModelKeepsTheNamesThatLaterWritesWouldTake() {
    Generated generated =
        Generated.from(
            """
            @Table(name = "abc", entities = {On.class, B.class})
            @ItemCollection(name = "actionsIn", by = "x", members = {@Member(On.class), @Member(B.class)})
            interface Root {}
            @Entity
            @AccessPattern(name = "upsert", by = {"x", "y"})
            @AccessPattern(name = "putIf", by = "y")
            record On(@Id int id, String x, String y) {}
            @Entity
            @Aggregate(name = "getAndDelete", by = "x")
            record B(@Id int id, String x) {}
            """);

    String client =
        """
        class Client {
          static <T, R> void exact(java.util.function.Function<T, R> method) {}

          void use(RootTable db) {
            exact(RootTransaction::on);
            exact(db.on()::putIf);
            exact(db.b()::getAndDelete);
            db.on().upsert(null, null).list();
            db.on().getAndDelete(OnKey.of(1)).orElseThrow().y();
            db.b().upsert(new B(1, "x"), b -> b.x("y")).x();
          }
        }
        """;
    assertThat(generated.compile(client).diagnostics()).isEmpty();
  }

  @Test
  void aModelKeepsTheNamesOfTheTablesMaintenance() {
    Generated generated =
        Generated.from(
            """
            @Table(name = "abc", entities = {Load.class, B.class})
            @ItemCollection(name = "purge", by = "x", members = {@Member(Load.class), @Member(B.class)})
            interface Root {}
            @Entity record Load(@Id int id, String x) {}
            @Entity record B(@Id int id, String x) {}
            """);

    String client =
        """
        class Client {
          static <T, R> void exact(java.util.function.Function<T, R> method) {}

          void use(RootTable db) {
            exact(RootTable::load);
            db.purge(null).get();
          }
        }
        """;
    assertThat(generated.compile(client).diagnostics()).isEmpty();
  }

  @Test
  void aModelKeepsTheNamesOfWarmingUpAndOfNamingATransaction() {
    Generated generated =
        Generated.from(
            """
            @Table(name = "abc", entities = {WarmUp.class, Named.class}) interface Root {}
            @Entity record WarmUp(@Id int id) {}
            @Entity record Named(@Id int id) {}
            """);

    String client =
        """
        class Client {
          static <T, R> void exact(java.util.function.Function<T, R> method) {}

          void use(RootTable db, RootAsyncTable async) {
            exact(RootTransaction::named);
            db.warmUp().get(WarmUpKey.of(1));
            async.warmUp().get(WarmUpKey.of(1));
          }
        }
        """;
    assertThat(generated.compile(client).diagnostics()).isEmpty();
  }
}
