package dev.dynaloom.acceptance.stored;

import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import java.time.Instant;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSortKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondaryPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondarySortKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbConvertedBy;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbIgnoreNulls;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
/** One of the Enhanced Client's converters. */
public final class EpochMillis implements AttributeConverter<Instant> {
@Override public AttributeValue transformFrom(Instant time) { return AttributeValue.fromN(Long.toString(time.toEpochMilli())); }

@Override public Instant transformTo(AttributeValue stored) { return Instant.ofEpochMilli(Long.parseLong(stored.n())); }

@Override public EnhancedType<Instant> type() { return EnhancedType.of(Instant.class); }

@Override public AttributeValueType attributeValueType() { return AttributeValueType.N; }
}
