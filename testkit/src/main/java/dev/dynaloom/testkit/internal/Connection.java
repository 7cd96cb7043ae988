package dev.dynaloom.testkit.internal;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** The clients of one engine, each built on first use and kept for the life of the JVM. */
public final class Connection {
  static final AwsCredentialsProvider DUMMY_CREDENTIALS =
      StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test"));

  private final URI endpoint;
  private final URI streamsEndpoint;
  private final Region region;
  private final AwsCredentialsProvider credentials;
  private final List<ExecutionInterceptor> interceptors;
  private @Nullable DynamoDbClient client;
  private @Nullable DynamoDbAsyncClient asyncClient;
  private @Nullable DynamoDbStreamsClient streamsClient;

  Connection(URI endpoint, URI streamsEndpoint, Region region, AwsCredentialsProvider credentials) {
    this(endpoint, streamsEndpoint, region, credentials, List.of());
  }

  private Connection(
      URI endpoint,
      URI streamsEndpoint,
      Region region,
      AwsCredentialsProvider credentials,
      List<ExecutionInterceptor> interceptors) {
    this.interceptors = interceptors;
    this.endpoint = endpoint;
    this.streamsEndpoint = streamsEndpoint;
    this.region = region;
    this.credentials = credentials;
  }

  public static Connection local(URI endpoint) {
    return new Connection(endpoint, endpoint, Region.US_EAST_1, DUMMY_CREDENTIALS);
  }

  public static String freshTableName() {
    return "test-" + UUID.randomUUID();
  }

  /** Other clients of the same engine, which have these interceptors. */
  public Connection with(List<ExecutionInterceptor> interceptors) {
    return new Connection(endpoint, streamsEndpoint, region, credentials, interceptors);
  }

  public URI endpoint() {
    return endpoint;
  }

  public synchronized DynamoDbClient client() {
    if (client == null) {
      client = build(DynamoDbClient.builder(), endpoint);
    }
    return client;
  }

  public synchronized DynamoDbAsyncClient asyncClient() {
    if (asyncClient == null) {
      asyncClient = build(DynamoDbAsyncClient.builder(), endpoint);
    }
    return asyncClient;
  }

  public synchronized DynamoDbStreamsClient streamsClient() {
    if (streamsClient == null) {
      streamsClient = build(DynamoDbStreamsClient.builder(), streamsEndpoint);
    }
    return streamsClient;
  }

  public List<Map<String, AttributeValue>> rows(String table) {
    return client()
        .scanPaginator(scan -> scan.tableName(table).consistentRead(true))
        .items()
        .stream()
        .toList();
  }

  public void deleteTable(String table) {
    try {
      client().deleteTable(delete -> delete.tableName(table));
    } catch (ResourceNotFoundException neverCreated) {
      // Nothing to clean up.
    }
  }

  /** Leaves nothing to the SDK's default chains, which may call the cloud's metadata service. */
  private <B extends AwsClientBuilder<B, C>, C> C build(B builder, URI address) {
    return builder
        .endpointOverride(address)
        .region(region)
        .credentialsProvider(credentials)
        .defaultsMode(DefaultsMode.LEGACY)
        .overrideConfiguration(client -> client.executionInterceptors(interceptors))
        .build();
  }
}
