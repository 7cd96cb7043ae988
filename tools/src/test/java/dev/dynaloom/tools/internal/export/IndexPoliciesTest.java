package dev.dynaloom.tools.internal.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.IamPolicy;
import dev.dynaloom.testsupport.Sandbox;
import dev.dynaloom.tools.internal.design.Compiled;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** No query of an index shows a restricted field, and the roles' own calls still pass. */
@EngineTest
class IndexPoliciesTest {
  private static final String MODEL =
      """
      package test;
      import dev.dynaloom.*;
      import java.time.Instant;
      import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

      @Table(name = "staff", entities = {Person.class, Room.class}) interface Staff {}
      record Badge(long team, long id, String name) {}
      record Sign(long floor, int number, String name) {}
      @Entity
      @AccessPattern(name = "byName", by = "team", sortBy = "name", local = true, returns = Badge.class)
      record Person(@Id long team, @Id long id, String name, @Restricted(to = "payroll") int salary, @Ttl Instant leaves) {}
      @Entity
      @AccessPattern(name = "byName", by = "floor", sortBy = "name", local = true, returns = Sign.class)
      record Room(@Id long floor, @Id int number, String name, String code) {}

      public class Calls {
        public static void run(DynamoDbClient client, String table) {
          StaffTable db = StaffTable.on(client, table);
          db.createTable();
          db.person().byName(1).list();
          db.person().byName(1).count();
          db.room().byName(1).list();
        }
      }
      """;

  @Test
  void aLocalIndexCannotFetchWhatItDoesNotProject(Sandbox sandbox, @TempDir Path classes)
      throws Exception {
    Map<String, String> files =
        Compiled.toClasses(Map.of("test/Calls.java", MODEL), classes)
            .get(0)
            .exports(
                "roles: {payroll: Person.byName, clerk: [Person.byName, Room.byName], guide: Room.byName}");
    try (var loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass("test.Calls")
          .getMethod("run", DynamoDbClient.class, String.class)
          .invoke(null, sandbox.client(), sandbox.name());
    }
    TableDescription table =
        sandbox.rawClient().describeTable(t -> t.tableName(sandbox.name())).table();
    var queries = sandbox.requests().stream().filter(QueryRequest.class::isInstance).toList();

    assertThat(table.localSecondaryIndexes()).hasSize(1);
    assertThat(queries).hasSize(3);
    assertThat(policy(files, "clerk").denied(queries)).isEmpty();
    assertThat(policy(files, "payroll").waysToRead("salary", table, "LSI1", "Person#1"))
        .containsExactly("filter", "projection", "select all");
    assertThat(policy(files, "clerk").waysToRead("salary", table, "LSI1", "Person#1")).isEmpty();
    assertThat(policy(files, "guide").waysToRead("salary", table, "LSI1", "Person#1")).isEmpty();
  }

  @Test
  void anIndexAlsoHoldsRowsThatNoPatternPutThere() {
    Compiled table =
        Compiled.of(
            """
        @Table(name = "shop", entities = {Part.class, Worker.class},
            indexes = @Index(name = "Inverted", partitionKey = "SK", sortKey = "PK"))
        interface Shop {}
        @Entity @Keys(partition = "box#{box}", sort = "part#{part}")
        @Keys(index = "Inverted", partition = "part#{part}", sort = "box#{box}")
        @AccessPattern(name = "byPart", index = "Inverted", by = "part")
        record Part(@Id String box, @Id String part) {}
        @Entity @Keys(partition = "worker#{id}", sort = "worker")
        record Worker(@Id String id, @Restricted(to = "payroll") int salary) {}
        """);

    assertThat(table.findings("roles: {payroll: Worker.get, picker: Part.byPart}"))
        .singleElement()
        .asString()
        .contains("[DL506] Role 'picker' may not read salary");
  }

  private static IamPolicy policy(Map<String, String> files, String role) {
    return new IamPolicy(new Gson().fromJson(files.get("iam-" + role + ".json"), Map.class));
  }
}
