package dev.dynaloom.runtime.internal.request;

import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.SdkServiceClientConfiguration;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.retries.api.RetryStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbServiceClientConfiguration;

/**
 * Keeps the SDK from resending a request that must not be applied twice.
 *
 * <p>Only a plugin can. A request's own signer also runs on each attempt, but replaces the
 * client's. An interceptor would have to be on the client, and nothing proves that before the
 * request is sent.
 */
public final class SendOnce {
  public static final AwsRequestOverrideConfiguration CONFIGURATION =
      AwsRequestOverrideConfiguration.builder().addPlugin(SendOnce::stopRetries).build();

  private static final RetryStrategy NEVER = AwsRetryStrategy.doNotRetry();
  private static final ClientOverrideConfiguration ONLY_NEVER =
      ClientOverrideConfiguration.builder().retryStrategy(NEVER).build();

  /**
   * The SDK merges settings into a client's, but does not promise to. Copying them all doubles the
   * plugin's cost.
   */
  private static final boolean SDK_MERGES =
      !DynamoDbServiceClientConfiguration.builder()
          .overrideConfiguration(
              ClientOverrideConfiguration.builder()
                  .addExecutionInterceptor(new ExecutionInterceptor() {})
                  .build())
          .overrideConfiguration(ONLY_NEVER)
          .overrideConfiguration()
          .executionInterceptors()
          .isEmpty();

  private SendOnce() {}

  private static void stopRetries(SdkServiceClientConfiguration.Builder client) {
    client.overrideConfiguration(
        SDK_MERGES
            ? ONLY_NEVER
            : client.overrideConfiguration().toBuilder().retryStrategy(NEVER).build());
  }
}
