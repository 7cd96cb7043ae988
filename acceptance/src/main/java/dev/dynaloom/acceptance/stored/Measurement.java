package dev.dynaloom.acceptance.stored;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbConvertedBy;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondaryPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondarySortKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSortKey;

/** A bean with a key of each kind that the Enhanced Client stores in a way of its own. */
@Entity
@DynamoDbBean
@AccessPattern(name = "ofSensor", by = "sensor", sortBy = "at")
@AccessPattern(name = "byLevel", by = "site", sortBy = "level")
@AccessPattern(name = "byDay", by = "site", sortBy = "day")
@AccessPattern(name = "byLocal", by = "site", sortBy = "local")
@AccessPattern(name = "byLength", by = "site", sortBy = "length")
@AccessPattern(name = "byDue", by = "site", sortBy = "due")
@AccessPattern(
    name = "checked",
    by = {"valid", "day(at)"},
    scan = true)
public class Measurement {
  private SdkBytes sensor;
  private Instant at;
  private String site;
  private Double level;
  private LocalDate day;
  private LocalDateTime local;
  private Duration length;
  private Instant due;
  private Boolean valid;

  @DynamoDbPartitionKey
  public SdkBytes getSensor() {
    return sensor;
  }

  public void setSensor(SdkBytes sensor) {
    this.sensor = sensor;
  }

  @DynamoDbSortKey
  public Instant getAt() {
    return at;
  }

  public void setAt(Instant at) {
    this.at = at;
  }

  @DynamoDbSecondaryPartitionKey(indexNames = {"byLevel", "byDay", "byLocal", "byLength", "byDue"})
  public String getSite() {
    return site;
  }

  public void setSite(String site) {
    this.site = site;
  }

  @DynamoDbSecondarySortKey(indexNames = "byLevel")
  public Double getLevel() {
    return level;
  }

  public void setLevel(Double level) {
    this.level = level;
  }

  @DynamoDbSecondarySortKey(indexNames = "byDay")
  public LocalDate getDay() {
    return day;
  }

  public void setDay(LocalDate day) {
    this.day = day;
  }

  @DynamoDbSecondarySortKey(indexNames = "byLocal")
  public LocalDateTime getLocal() {
    return local;
  }

  public void setLocal(LocalDateTime local) {
    this.local = local;
  }

  @DynamoDbSecondarySortKey(indexNames = "byLength")
  public Duration getLength() {
    return length;
  }

  public void setLength(Duration length) {
    this.length = length;
  }

  @DynamoDbSecondarySortKey(indexNames = "byDue")
  @DynamoDbConvertedBy(EpochMillis.class)
  public Instant getDue() {
    return due;
  }

  public void setDue(Instant due) {
    this.due = due;
  }

  public Boolean getValid() {
    return valid;
  }

  public void setValid(Boolean valid) {
    this.valid = valid;
  }
}
