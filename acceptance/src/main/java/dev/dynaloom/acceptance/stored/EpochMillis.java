package dev.dynaloom.acceptance.stored;

import java.time.Instant;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One of the Enhanced Client's converters. */
public final class EpochMillis implements AttributeConverter<Instant> {
  @Override
  public AttributeValue transformFrom(Instant time) {
    return AttributeValue.fromN(Long.toString(time.toEpochMilli()));
  }

  @Override
  public Instant transformTo(AttributeValue stored) {
    return Instant.ofEpochMilli(Long.parseLong(stored.n()));
  }

  @Override
  public EnhancedType<Instant> type() {
    return EnhancedType.of(Instant.class);
  }

  @Override
  public AttributeValueType attributeValueType() {
    return AttributeValueType.N;
  }
}
