package dev.dynaloom.runtime.internal.wire;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttribute;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/** Goes with one call to the SDK, and brings back the rows that the interceptor kept from it. */
public final class RowCapture {
  /** The SDK refuses a name twice, and class loaders with a Dynaloom each may share one SDK. */
  private static final ExecutionAttribute<RowCapture> ATTRIBUTE =
      new ExecutionAttribute<>("DynaloomRows" + System.identityHashCode(RowCapture.class));

  private final List<Class<?>> onlookers;
  private final boolean async;
  private final String member;
  private final AtomicReference<@Nullable List<Map<String, AttributeValue>>> rows =
      new AtomicReference<>();

  // The interceptor may be registered twice, and only one of the two may take an attempt's body.
  private volatile boolean claimed;
  private final AtomicReference<@Nullable Framing> awaited = new AtomicReference<>();

  /** Takes a query, a scan or a batch get. */
  public RowCapture(DynamoDbRequest request, List<Class<?>> onlookers, boolean async) {
    this.onlookers = onlookers;
    this.async = async;
    this.member = request instanceof BatchGetItemRequest ? SplitBody.RESPONSES : SplitBody.ITEMS;
  }

  /** Null for a call that is not ours, or that reads no page of rows. */
  public static @Nullable RowCapture in(ExecutionAttributes attributes) {
    return attributes.getAttribute(ATTRIBUTE);
  }

  @SuppressWarnings("unchecked") // A request's builder builds the request's own class.
  public <Q extends DynamoDbRequest> Q attachedTo(Q request) {
    AwsRequestOverrideConfiguration carrying =
        request
            .overrideConfiguration()
            .map(AwsRequestOverrideConfiguration::toBuilder)
            .orElseGet(AwsRequestOverrideConfiguration::builder)
            .putExecutionAttribute(ATTRIBUTE, this)
            .build();
    return (Q) request.toBuilder().overrideConfiguration(carrying).build();
  }

  /** The classes of other code that is shown the response, and would find no rows in it. */
  public List<Class<?>> onlookers() {
    return onlookers;
  }

  /** For a response that came back without rows. */
  public List<Map<String, AttributeValue>> rows() {
    return Objects.requireNonNullElse(rows.get(), List.of());
  }

  public void beginAttempt() {
    claimed = false;
    awaited.set(null);
  }

  /** Takes on the body of an ordinary response, and gives the headers that the SDK is to see. */
  public SdkHttpResponse claim(Context.ModifyHttpResponse context) {
    SdkHttpResponse response = context.httpResponse();
    Framing framing =
        !claimed && (async || context.responseBody().isPresent()) ? Framing.of(response) : null;
    if (framing == null) {
      return response;
    }
    claimed = true;
    awaited.set(framing);
    return Framing.removedFrom(response);
  }

  public InputStream divert(InputStream body) {
    Framing framing = async ? null : awaited.getAndSet(null);
    return framing == null ? body : new Arrival(framing, this::keepRows).stream(body);
  }

  public Publisher<ByteBuffer> divert(Publisher<ByteBuffer> body) {
    Framing framing = awaited.getAndSet(null);
    return framing == null ? body : new Arrival(framing, this::keepRows).publisher(body);
  }

  /**
   * Only one body of a call loses its rows. An attempt that timed out may yet end, before or after
   * the next, and its rows must not be paired with that one's last key.
   */
  private ByteBuffer keepRows(BodyBytes json) {
    ByteBuffer whole = ByteBuffer.wrap(json.array(), 0, json.length());
    try {
      SplitBody split = SplitBody.of(json, member);
      return rows.compareAndSet(null, split.rows()) ? split.rest() : whole;
    } catch (UnusualBody leftToTheSdk) {
      return whole;
    }
  }
}
