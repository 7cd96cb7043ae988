package dev.dynaloom.runtime.internal.lambda;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.events.models.dynamodb.Identity;
import com.amazonaws.services.lambda.runtime.events.models.dynamodb.StreamRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;

/** Turns Lambda's stream records into the SDK's, whose classes have the same names. */
public final class LambdaRecords {
  private LambdaRecords() {}

  @SuppressWarnings("JavaUtilDate") // Lambda's events have no other.
  public static Record toSdk(DynamodbEvent.DynamodbStreamRecord record) {
    StreamRecord images = record.getDynamodb();
    if (images == null) {
      throw new IllegalArgumentException(
          "The event is from " + record.getEventSource() + ", not from a DynamoDB stream");
    }
    Record.Builder converted =
        Record.builder()
            .eventID(record.getEventID())
            .eventName(record.getEventName())
            .eventVersion(record.getEventVersion())
            .eventSource(record.getEventSource())
            .awsRegion(record.getAwsRegion())
            .dynamodb(
                stream ->
                    stream
                        .sequenceNumber(images.getSequenceNumber())
                        .streamViewType(images.getStreamViewType())
                        .sizeBytes(images.getSizeBytes())
                        .approximateCreationDateTime(
                            images.getApproximateCreationDateTime() == null
                                ? null
                                : images.getApproximateCreationDateTime().toInstant())
                        .keys(item(images.getKeys()))
                        .oldImage(item(images.getOldImage()))
                        .newImage(item(images.getNewImage())));
    Identity user = record.getUserIdentity();
    if (user != null) {
      converted.userIdentity(
          identity -> identity.type(user.getType()).principalId(user.getPrincipalId()));
    }
    return converted.build();
  }

  private static @Nullable Map<String, AttributeValue> item(
      @Nullable
          Map<String, com.amazonaws.services.lambda.runtime.events.models.dynamodb.AttributeValue>
          item) {
    if (item == null) {
      return null;
    }
    Map<String, AttributeValue> converted = new HashMap<>();
    item.forEach((name, value) -> converted.put(name, value(value)));
    return converted;
  }

  private static AttributeValue value(
      com.amazonaws.services.lambda.runtime.events.models.dynamodb.AttributeValue value) {
    return AttributeValue.builder()
        .s(value.getS())
        .n(value.getN())
        .b(value.getB() == null ? null : SdkBytes.fromByteBuffer(value.getB()))
        .bool(value.getBOOL())
        .nul(value.getNULL())
        .ss(value.getSS())
        .ns(value.getNS())
        .bs(each(value.getBS(), SdkBytes::fromByteBuffer))
        .l(each(value.getL(), LambdaRecords::value))
        .m(item(value.getM()))
        .build();
  }

  private static <A, B> @Nullable List<B> each(@Nullable List<A> elements, Function<A, B> convert) {
    return elements == null ? null : elements.stream().map(convert).toList();
  }
}
