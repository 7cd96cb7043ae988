package dev.dynaloom.acceptance.fastreads;

import static dev.dynaloom.acceptance.fastreads.Jottings.PAGE;
import static dev.dynaloom.acceptance.fastreads.ScriptedServer.answer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.fastreads.Jotter.Jotting;
import dev.dynaloom.acceptance.fastreads.ScriptedServer.Answer;
import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.MemoryHttp;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.SdkClient;
import software.amazon.awssdk.core.exception.Crc32MismatchException;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpService;
import software.amazon.awssdk.http.async.SdkAsyncHttpClient;
import software.amazon.awssdk.http.async.SdkAsyncHttpService;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.utils.SdkAutoCloseable;

/**
 * On each of the SDK's HTTP clients, what goes wrong on the way ends as without the interceptor.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HttpClientsTest {
  private static final int ATTEMPTS = 3;
  private static final Duration SHORT = Duration.ofMillis(150);
  private static final TableOptions OPTIONS =
      TableOptions.defaults().withRetries(ATTEMPTS, Duration.ZERO);
  private static final String READ = "all was read";
  private static final byte[] HALF = Arrays.copyOf(PAGE, PAGE.length / 2);
  private static final Answer WHOLE = answer(200, PAGE, length(PAGE), checksum(PAGE));

  private final ScriptedServer server = new ScriptedServer();
  private final List<SdkAutoCloseable> transports = new ArrayList<>();

  /** What a call came to: the chain of its exceptions, or {@link #READ}. */
  private record Outcome(String result, int requests) {}

  HttpClientsTest() throws IOException {
    ServiceLoader.load(SdkHttpService.class)
        .forEach(each -> transports.add(each.createHttpClientBuilder().build()));
    ServiceLoader.load(SdkAsyncHttpService.class)
        .forEach(each -> transports.add(each.createAsyncHttpClientFactory().build()));
  }

  @AfterAll
  void close() throws IOException {
    transports.parallelStream().forEach(SdkAutoCloseable::close);
    server.close();
  }

  @Test
  void theClientsAndTheSdkAreThoseThatAreMeant() {
    assertThat(transports.stream().map(HttpClientsTest::name).toList().toString())
        .contains("Apache", "UrlConnection", "Netty");
    assertThat(SdkClient.class.getProtectionDomain().getCodeSource().getLocation().getPath())
        .contains("sdk-core-" + System.getProperty("dynaloom.sdk", ""));
  }

  @TestFactory
  Stream<DynamicTest> aGoodBodyIsReadPastTheSdk() throws IOException {
    byte[] zipped = zip(PAGE);
    byte[] chunked =
        (Integer.toHexString(PAGE.length)
                + "\r\n"
                + new String(PAGE, StandardCharsets.UTF_8)
                + "\r\n0\r\n\r\n")
            .getBytes(StandardCharsets.UTF_8);
    return Stream.of(
            same("whole", READ, 1, WHOLE),
            same("no checksum", READ, 1, answer(200, PAGE, length(PAGE))),
            same("no length", READ, 1, answer(200, PAGE, checksum(PAGE))),
            same(
                "chunked",
                READ,
                1,
                answer(200, chunked, "Transfer-Encoding: chunked", checksum(PAGE))),
            same(
                "gzip",
                READ,
                1,
                answer(200, zipped, length(zipped), checksum(zipped), "Content-Encoding: gzip")))
        .flatMap(tests -> tests);
  }

  @TestFactory
  Stream<DynamicTest> aMishapIsRetriedAndThenThrown() throws IOException {
    byte[] altered =
        new String(PAGE, StandardCharsets.UTF_8)
            .replace("drawn", "wrong")
            .getBytes(StandardCharsets.UTF_8);
    byte[] zipped = zip(PAGE);
    byte[] halfZipped = Arrays.copyOf(zipped, zipped.length / 2);
    return Stream.of(
            retried(
                "bad checksum",
                "Crc32Mismatch",
                answer(200, altered, length(altered), checksum(PAGE))),
            retried(
                "checksum of the unzipped",
                "Crc32Mismatch",
                answer(200, zipped, length(zipped), checksum(PAGE), "Content-Encoding: gzip")),
            retried(
                "cut-off gzip",
                "EOFException",
                answer(200, halfZipped, length(halfZipped), "Content-Encoding: gzip")),
            retried(
                "cut off",
                "SdkClientException|Crc32Mismatch",
                answer(200, HALF, length(PAGE), checksum(PAGE))),
            retried("cut off, no length", "Crc32Mismatch", answer(200, HALF, checksum(PAGE))),
            retried("cut off, no checksum", "SdkClientException", answer(200, HALF, length(PAGE))),
            retried(
                "malformed", "JsonEOFException", answer(200, HALF, length(HALF), checksum(HALF))),
            retried("server error", "InternalServerError", error(500, "InternalServerError")),
            retried(
                "throttled",
                "ContentionException",
                error(400, "ProvisionedThroughputExceededException")),
            same(
                "missing table",
                "MissingTableException",
                1,
                error(400, "ResourceNotFoundException")))
        .flatMap(tests -> tests);
  }

  /** How many attempts reach the server in so short a time is chance, so they are not compared. */
  @TestFactory
  Stream<DynamicTest> aBodyThatNeverEndsTimesOut() {
    Answer endless =
        out -> {
          answer(200, new byte[] {'{'}, length(PAGE), checksum(PAGE)).write(out);
          for (int i = 1; i < PAGE.length; i++) {
            Thread.sleep(10);
            out.write(' ');
          }
        };
    return onEach(
        "timeouts",
        transport -> {
          for (List<ExecutionInterceptor> interceptors :
              List.of(
                  List.<ExecutionInterceptor>of(),
                  List.<ExecutionInterceptor>of(DynaloomInterceptor.create()))) {
            assertThat(
                    read(transport, interceptors, OPTIONS.withTimeout(SHORT), null, endless)
                        .result())
                .startsWith("CallTimeoutException");
            assertThat(
                    read(transport, interceptors, OPTIONS, SHORT.dividedBy(ATTEMPTS), endless)
                        .result())
                // On Netty, the SDK may give one attempt the cancellation of the attempt before.
                .containsAnyOf("ApiCallAttemptTimeoutException", "Request cancelled");
          }
        });
  }

  private Stream<DynamicTest> retried(String name, String failure, Answer mishap) {
    return Stream.concat(
        same(name, failure, ATTEMPTS, mishap), same(name + ", once", READ, 2, mishap, WHOLE));
  }

  private Stream<DynamicTest> same(String name, String expected, int requests, Answer... answers) {
    return onEach(
        name,
        transport -> {
          ItemWatch watch = new ItemWatch();
          Outcome without = read(transport, List.of(), OPTIONS, null, answers);
          Outcome with =
              read(
                  transport,
                  List.of(watch, DynaloomInterceptor.create().trusting(ItemWatch.class)),
                  OPTIONS,
                  null,
                  answers);

          assertThat(with).isEqualTo(without);
          assertThat(with.result()).containsPattern(expected);
          assertThat(with.requests()).isEqualTo(requests);
          assertThat(watch.parsedBySdk)
              .isEqualTo(expected.equals(READ) ? List.of(false) : List.of());
        });
  }

  private Stream<DynamicTest> onEach(String name, Consumer<SdkAutoCloseable> test) {
    return transports.stream()
        .map(
            transport ->
                DynamicTest.dynamicTest(
                    name + " on " + name(transport), () -> test.accept(transport)));
  }

  private Outcome read(
      SdkAutoCloseable transport,
      List<ExecutionInterceptor> interceptors,
      TableOptions options,
      Duration attemptTimeout,
      Answer... answers) {
    AtomicInteger requests = server.play(List.of(answers));
    try {
      List<Jotting> found;
      if (transport instanceof SdkHttpClient http) {
        try (DynamoDbClient client =
            build(DynamoDbClient.builder().httpClient(http), interceptors, attemptTimeout)) {
          found = JotterTable.on(client, options).jotting().on(1).list();
        }
      } else {
        try (DynamoDbAsyncClient client =
            build(
                DynamoDbAsyncClient.builder().httpClient((SdkAsyncHttpClient) transport),
                interceptors,
                attemptTimeout)) {
          found = JotterAsyncTable.on(client, options).jotting().on(1).list().join();
        }
      }
      assertThat(found).isEqualTo(Jottings.ALL);
      return new Outcome(READ, requests.get());
    } catch (RuntimeException e) {
      return new Outcome(
          chain(e instanceof CompletionException ? e.getCause() : e), requests.get());
    }
  }

  private <B extends AwsClientBuilder<B, C>, C> C build(
      B builder, List<ExecutionInterceptor> interceptors, Duration attemptTimeout) {
    BackoffStrategy none = BackoffStrategy.retryImmediately();
    return MemoryHttp.local(builder, List.of())
        .endpointOverride(server.endpoint())
        .overrideConfiguration(
            client ->
                client
                    .executionInterceptors(interceptors)
                    .apiCallAttemptTimeout(attemptTimeout)
                    .retryStrategy(
                        AwsRetryStrategy.standardRetryStrategy().toBuilder()
                            .maxAttempts(ATTEMPTS)
                            // The SDK would not retry it, and a retry is the harder case.
                            .retryOnException(Crc32MismatchException.class)
                            .backoffStrategy(none)
                            .throttlingBackoffStrategy(none)
                            .build()))
        .build();
  }

  private static String chain(Throwable failure) {
    return failure.getClass().getSimpleName()
        + ": "
        + failure.getMessage()
        + (failure.getCause() == null ? "" : "\n" + chain(failure.getCause()));
  }

  private static String name(SdkAutoCloseable transport) {
    return transport.getClass().getSimpleName();
  }

  private static Answer error(int status, String type) {
    byte[] body =
        ("{\"__type\":\"com.amazonaws.dynamodb.v20120810#" + type + "\",\"message\":\"No\"}")
            .getBytes(StandardCharsets.UTF_8);
    return answer(status, body, length(body), checksum(body));
  }

  private static String length(byte[] body) {
    return "Content-Length: " + body.length;
  }

  private static String checksum(byte[] body) {
    return "x-amz-crc32: " + MemoryHttp.Reply.checksum(body);
  }

  private static byte[] zip(byte[] body) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write(body);
    }
    return zipped.toByteArray();
  }
}
