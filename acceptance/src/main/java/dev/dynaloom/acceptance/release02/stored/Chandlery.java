// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release02.stored;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;

/** Has the Enhanced Client's forms, under binary keys. */
@Table(
    name = "release-chandlery",
    enhancedClient = true,
    partitionKey = "shelf",
    sortKey = "code",
    typeAttribute = "",
    entities = Chandlery.Part.class)
public interface Chandlery {
  enum Metal {
    BRASS;

    @Override
    public String toString() {
      return "brass";
    }
  }

  @Entity
  @Keys(partition = "{shelf}", sort = "{code}")
  @AccessPattern(name = "onShelf", by = "shelf", sortBy = "code")
  record Part(
      @Id SdkBytes shelf,
      @Id SdkBytes code,
      Instant made,
      LocalTime opens,
      LocalDateTime sold,
      Duration lasts,
      Metal metal,
      Label label,
      List<@Nullable String> gaps,
      StringBuilder note,
      AtomicLong stock,
      SdkNumber price,
      Collection<String> uses) {}

  @DynamoDbBean
  class Label {
    private @Nullable String text;
    private @Nullable String colour;

    public @Nullable String getText() {
      return text;
    }

    public void setText(@Nullable String text) {
      this.text = text;
    }

    public @Nullable String getColour() {
      return colour;
    }

    public void setColour(@Nullable String colour) {
      this.colour = colour;
    }
  }
}
