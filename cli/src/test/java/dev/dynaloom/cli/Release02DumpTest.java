// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** A dump of release 0.2.0 still loads, as the values that it was made from. */
@EngineTest
class Release02DumpTest {
  private static final Path DUMP = Path.of("src/test/resources/release/0.2.0/choir.jsonl");

  @Test
  void itLoadsAsEqualValues(Sandbox table) throws ReflectiveOperationException {
    Class<?> choir = TestApp.choir().loader().loadClass("com.example.choir.Choir");
    Operator operator = new Operator(TestApp.choir(), "choir", table);
    operator.run("create-table", "--yes").clean();

    assertThat(operator.run("load", DUMP.toString(), "--yes").clean()).startsWith("4 created");

    assertThat(
            choir
                .getMethod("stored", DynamoDbClient.class, String.class)
                .invoke(null, table.rawClient(), table.name()))
        .isEqualTo(choir.getMethod("expected").invoke(null));
    operator.run("audit").clean();
  }
}
