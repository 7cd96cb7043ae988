package dev.dynaloom.acceptance.streams;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.serialization.events.LambdaEventSerializers;
import com.google.gson.Gson;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.StreamRecord;

/** Writes records as the JSON that Lambda sends, and reads that with Lambda's own serializer. */
final class LambdaJson {
  private LambdaJson() {}

  static DynamodbEvent event(String arn, List<Record> records) {
    String json =
        new Gson()
            .toJson(
                Map.of("Records", records.stream().map(record -> record(arn, record)).toList()));
    return LambdaEventSerializers.serializerFor(
            DynamodbEvent.class, LambdaJson.class.getClassLoader())
        .fromJson(json);
  }

  private static Map<String, Object> record(String arn, Record record) {
    StreamRecord change = record.dynamodb();
    Map<String, Object> body = new HashMap<>();
    body.put("ApproximateCreationDateTime", change.approximateCreationDateTime().getEpochSecond());
    body.put("Keys", item(change.keys()));
    body.put("OldImage", change.oldImage().isEmpty() ? null : item(change.oldImage()));
    body.put("NewImage", change.newImage().isEmpty() ? null : item(change.newImage()));
    body.put("SequenceNumber", change.sequenceNumber());
    body.put("SizeBytes", change.sizeBytes());
    body.put("StreamViewType", change.streamViewTypeAsString());
    Map<String, Object> json =
        new HashMap<>(
            Map.of(
                "eventID",
                record.eventID(),
                "eventName",
                record.eventNameAsString(),
                "eventVersion",
                "1.1",
                "eventSource",
                "aws:dynamodb",
                "awsRegion",
                "us-east-1",
                "dynamodb",
                body,
                "eventSourceARN",
                arn));
    if (record.userIdentity() != null) {
      json.put(
          "userIdentity",
          Map.of(
              "type",
              record.userIdentity().type(),
              "principalId",
              record.userIdentity().principalId()));
    }
    return json;
  }

  private static Map<String, Object> item(Map<String, AttributeValue> item) {
    Map<String, Object> json = new HashMap<>();
    item.forEach((name, value) -> json.put(name, value(value)));
    return json;
  }

  private static Map<String, Object> value(AttributeValue value) {
    return switch (value.type()) {
      case S -> Map.of("S", value.s());
      case N -> Map.of("N", value.n());
      case B -> Map.of("B", Base64.getEncoder().encodeToString(value.b().asByteArray()));
      case L -> Map.of("L", value.l().stream().map(LambdaJson::value).toList());
      case M -> Map.of("M", item(value.m()));
      default -> throw new IllegalArgumentException("The model has no " + value);
    };
  }
}
