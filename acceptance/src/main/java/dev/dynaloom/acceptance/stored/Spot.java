package dev.dynaloom.acceptance.stored;

import java.time.Instant;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;

/** A nested bean. */
@DynamoDbBean
public class Spot {
  private String name;
  private Instant seen;
  private Spot next;

  public String getName() {
    return name;
  }

  public void setName(String name) {
    this.name = name;
  }

  public Instant getSeen() {
    return seen;
  }

  public void setSeen(Instant seen) {
    this.seen = seen;
  }

  public Spot getNext() {
    return next;
  }

  public void setNext(Spot next) {
    this.next = next;
  }
}
