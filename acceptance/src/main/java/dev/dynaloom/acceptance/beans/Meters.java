package dev.dynaloom.acceptance.beans;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Table;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awssdk.enhanced.dynamodb.extensions.annotations.DynamoDbVersionAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.Order;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbFlatten;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbImmutable;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondaryPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondarySortKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSortKey;

/** A table with every kind of key that a bean can declare. */
@Table(name = "meters", enhancedClient = true, entities = Meters.Sample.class)
public interface Meters {
  @Entity
  @AccessPattern(name = "ofMeter", by = "meter", sortBy = "sequence")
  @AccessPattern(name = "byLevel", by = "meter", sortBy = "level")
  @AccessPattern(
      name = "atSite",
      by = {"region", "name"})
  @DynamoDbBean
  class Sample {
    private Place place;
    private Position position;
    private int level;
    private boolean valid = true;
    private List<String> tags = new ArrayList<>();
    private Place calibratedAt;
    private Integer revision;

    @DynamoDbFlatten
    public Place getPlace() {
      return place;
    }

    public void setPlace(Place place) {
      this.place = place;
    }

    @DynamoDbFlatten
    public Position getPosition() {
      return position;
    }

    public void setPosition(Position position) {
      this.position = position;
    }

    public int getLevel() {
      return level;
    }

    @DynamoDbSecondarySortKey(indexNames = "by-level")
    public void setLevel(int level) {
      this.level = level;
    }

    public boolean isValid() {
      return valid;
    }

    public void setValid(boolean valid) {
      this.valid = valid;
    }

    public List<String> getTags() {
      return tags;
    }

    public void setTags(List<String> tags) {
      this.tags = tags;
    }

    public Place getCalibratedAt() {
      return calibratedAt;
    }

    public void setCalibratedAt(Place calibratedAt) {
      this.calibratedAt = calibratedAt;
    }

    @DynamoDbVersionAttribute(startAt = -1, incrementBy = 1)
    public Integer getRevision() {
      return revision;
    }

    public void setRevision(Integer revision) {
      this.revision = revision;
    }
  }

  @DynamoDbBean
  class Position {
    private String meter;
    private long sequence;

    @DynamoDbPartitionKey
    public String getMeter() {
      return meter;
    }

    public void setMeter(String meter) {
      this.meter = meter;
    }

    @DynamoDbSortKey
    public long getSequence() {
      return sequence;
    }

    public void setSequence(long sequence) {
      this.sequence = sequence;
    }
  }

  @DynamoDbBean
  class Place {
    private String name;
    private String region;
    private Room room;

    @DynamoDbSecondaryPartitionKey(indexNames = "by-site", order = Order.SECOND)
    public String getName() {
      return name;
    }

    public void setName(String name) {
      this.name = name;
    }

    @DynamoDbSecondaryPartitionKey(indexNames = "by-site", order = Order.FIRST)
    public String getRegion() {
      return region;
    }

    public void setRegion(String region) {
      this.region = region;
    }

    @DynamoDbFlatten
    public Room getRoom() {
      return room;
    }

    public void setRoom(Room room) {
      this.room = room;
    }
  }

  @DynamoDbImmutable(builder = Room.Builder.class)
  record Room(@DynamoDbAttribute("room_name") String name, int floor) {
    public static final class Builder {
      private String name;
      private int floor;

      public Builder name(String name) {
        this.name = name;
        return this;
      }

      public void setFloor(int floor) {
        this.floor = floor;
      }

      public Room build() {
        return new Room(name, floor);
      }
    }
  }
}
