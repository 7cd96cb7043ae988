package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release02.Cloakroom;
import dev.dynaloom.acceptance.release02.CloakroomTable;
import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.MemoryHttp;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

@EngineTest
class InterceptorClientTest {
  private static final class Tracing implements ExecutionInterceptor {}

  @Test
  void aClientWithTheInterceptorReadsWhatWasWritten(Sandbox sandbox) {
    DynamoDbClientBuilder builder =
        MemoryHttp.local(DynamoDbClient.builder(), List.of()).endpointOverride(sandbox.endpoint());
    builder.overrideConfiguration(c -> c.addExecutionInterceptor(DynaloomInterceptor.create()));
    assertReads(builder, sandbox);
  }

  @Test
  void soDoesOneThatAlsoTraces(Sandbox sandbox) {
    DynamoDbClientBuilder builder =
        MemoryHttp.local(DynamoDbClient.builder(), List.of()).endpointOverride(sandbox.endpoint());
    DynaloomInterceptor fast = DynaloomInterceptor.create().trusting(Tracing.class);
    builder.overrideConfiguration(c -> c.executionInterceptors(List.of(new Tracing(), fast)));
    assertReads(builder, sandbox);
  }

  private static void assertReads(DynamoDbClientBuilder builder, Sandbox sandbox) {
    try (DynamoDbClient client = builder.build()) {
      CloakroomTable db = CloakroomTable.on(client, sandbox.name());
      db.createTable();
      Cloakroom.Coat coat = db.coat().create(new Cloakroom.Coat(1, 7, false, Instant.EPOCH, 0));

      assertThat(db.coat().onPeg(7).list()).containsExactly(coat);
    }
  }
}
