package com.example.rota;

import dev.dynaloom.*;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import software.amazon.awssdk.enhanced.dynamodb.extensions.annotations.DynamoDbVersionAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;

@Table(
    name = "rota",
    enhancedClient = true,
    entities = {
      Rota.Shift.class,
      Rota.Chore.class,
      Rota.Errand.class,
      Rota.Notice.class,
      Rota.Chapter.class,
      Rota.Stop.class
    })
interface Rota {
  @Entity
  @DynamoDbBean
  class Shift {
    @Id private long id;

    @References(Shift.class)
    private Long next;

    private Long version;

    public long getId() {
      return id;
    }

    public void setId(long id) {
      this.id = id;
    }

    public Long getNext() {
      return next;
    }

    public void setNext(Long next) {
      this.next = next;
    }

    @DynamoDbVersionAttribute(startAt = 100, incrementBy = 10)
    public Long getVersion() {
      return version;
    }

    public void setVersion(Long version) {
      this.version = version;
    }
  }

  @Entity
  @AccessPattern(name = "queued", by = "queue")
  @DynamoDbBean
  class Chore {
    @Id private long id;

    private String queue = "PENDING";

    private List<Helper> helpers;

    private Instant seen = Instant.now();

    public long getId() {
      return id;
    }

    public void setId(long id) {
      this.id = id;
    }

    public String getQueue() {
      return queue;
    }

    public void setQueue(String queue) {
      this.queue = queue;
    }

    /** The queue's former attribute, which is only read. */
    public String getLane() {
      return null;
    }

    public void setLane(String lane) {
      this.queue = lane;
    }

    public Instant getSeen() {
      return seen;
    }

    public void setSeen(Instant seen) {
      this.seen = seen;
    }

    public List<Helper> getHelpers() {
      return helpers;
    }

    public void setHelpers(List<Helper> helpers) {
      this.helpers = helpers;
    }
  }

  @DynamoDbBean
  class Helper {
    private String language = UUID.randomUUID().toString();

    public String getLanguage() {
      return language;
    }

    public void setLanguage(String language) {
      this.language = language;
    }
  }

  @Entity
  final class Errand {
    @Id public final long id;
    public final @Nullable String queue;

    public Errand(long id, @Nullable String queue) {
      this.id = id;
      this.queue = queue == null ? "PENDING" : queue;
    }
  }

  @Entity
  record Notice(
      @Id long id, @CreatedAt @Nullable Instant posted, @UpdatedAt @Nullable Instant changed) {}

  @Entity
  record Chapter(
      @Id long id,
      @Unique(when = "prev is absent") String book,
      @References(Chapter.class) @Nullable Long prev,
      @References(Chapter.class) @Nullable Long next) {}

  @Entity
  @History
  record Stop(
      @Id long id,
      @Version long version,
      @References(Stop.class) @Nullable Long prev,
      @References(Stop.class) @Nullable Long next) {
    public Stop {
      if (prev == null && next == null) {
        throw new IllegalArgumentException("A stop has a neighbour");
      }
    }
  }
}
