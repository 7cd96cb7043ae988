package dev.dynaloom.acceptance.stored;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The JDK's and the SDK's types, in a table that another program writes too. */
@Table(
    name = "uploads",
    partitionKey = "owner",
    sortKey = "at",
    typeAttribute = "",
    entities = Uploads.Upload.class)
interface Uploads {
  @Entity
  @AccessPattern(name = "ofOwner", by = "owner", sortBy = "at")
  @AccessPattern(name = "sizes", by = "owner", sortBy = "at", returns = Size.class)
  record Upload(
      @Id String owner,
      @Id Instant at,
      @Nullable Instant seen,
      @Nullable Date made,
      @Nullable Calendar due,
      @Nullable ByteBuffer icon,
      @Nullable SdkBytes hash,
      @Nullable URI source,
      @Nullable URL link,
      @Nullable Locale locale,
      OptionalInt pages,
      OptionalLong bytes,
      OptionalDouble ratio,
      @Nullable List<@Nullable String> answers,
      @Nullable AttributeValue raw,
      @Nullable Map<String, Object> extra) {}

  record Size(Instant at, OptionalLong bytes) {}
}
