package dev.dynaloom.acceptance.fastreads;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;

/** Notes of each response whether the SDK parsed its rows, which results alone would not show. */
final class ItemWatch implements ExecutionInterceptor {
  final List<Boolean> parsedBySdk = new CopyOnWriteArrayList<>();

  @Override
  public void afterExecution(Context.AfterExecution context, ExecutionAttributes attributes) {
    parsedBySdk.add(
        context.response() instanceof BatchGetItemResponse batch
            ? batch.hasResponses()
            : !(context.response().getValueForField("Items", List.class).orElseThrow()
                instanceof SdkAutoConstructList));
  }
}
