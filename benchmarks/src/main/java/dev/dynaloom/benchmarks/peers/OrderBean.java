package dev.dynaloom.benchmarks.peers;

import dev.dynaloom.benchmarks.model.Status;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondaryPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondarySortKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSortKey;

/** As the Enhanced Client wants it. Keys are computed when written, and ignored when read. */
@DynamoDbBean
@SuppressWarnings("NullAway.Init") // The Enhanced Client calls the setters.
public class OrderBean {
  private String orderId;
  private long customerId;
  private Status status;
  private Instant placedAt;
  private Instant updatedAt;
  private BigDecimal total;
  private boolean gift;
  private String shipTo;
  private String note;
  private List<LineBean> lines;

  public String getOrderId() {
    return orderId;
  }

  public void setOrderId(String orderId) {
    this.orderId = orderId;
  }

  public long getCustomerId() {
    return customerId;
  }

  public void setCustomerId(long customerId) {
    this.customerId = customerId;
  }

  public Status getStatus() {
    return status;
  }

  public void setStatus(Status status) {
    this.status = status;
  }

  public Instant getPlacedAt() {
    return placedAt;
  }

  public void setPlacedAt(Instant placedAt) {
    this.placedAt = placedAt;
  }

  public Instant getUpdatedAt() {
    return updatedAt;
  }

  public void setUpdatedAt(Instant updatedAt) {
    this.updatedAt = updatedAt;
  }

  public BigDecimal getTotal() {
    return total;
  }

  public void setTotal(BigDecimal total) {
    this.total = total;
  }

  public boolean isGift() {
    return gift;
  }

  public void setGift(boolean gift) {
    this.gift = gift;
  }

  public String getShipTo() {
    return shipTo;
  }

  public void setShipTo(String shipTo) {
    this.shipTo = shipTo;
  }

  public String getNote() {
    return note;
  }

  public void setNote(String note) {
    this.note = note;
  }

  public List<LineBean> getLines() {
    return lines;
  }

  public void setLines(List<LineBean> lines) {
    this.lines = lines;
  }

  @DynamoDbPartitionKey
  @DynamoDbAttribute("PK")
  public String getPk() {
    return HandKeys.order(orderId);
  }

  public void setPk(String ignored) {}

  @DynamoDbSortKey
  @DynamoDbAttribute("SK")
  public String getSk() {
    return HandKeys.order(orderId);
  }

  public void setSk(String ignored) {}

  @DynamoDbSecondaryPartitionKey(indexNames = "GSI1")
  @DynamoDbAttribute("GSI1PK")
  public String getGsi1pk() {
    return HandKeys.customer(customerId);
  }

  public void setGsi1pk(String ignored) {}

  @DynamoDbSecondarySortKey(indexNames = "GSI1")
  @DynamoDbAttribute("GSI1SK")
  public String getGsi1sk() {
    return HandKeys.placed(status, placedAt.toString(), orderId);
  }

  public void setGsi1sk(String ignored) {}

  @DynamoDbAttribute("_type")
  public String getType() {
    return "Order";
  }

  public void setType(String ignored) {}

  @DynamoDbAttribute("_layout")
  public String getLayout() {
    return "1";
  }

  public void setLayout(String ignored) {}

  @DynamoDbAttribute("_rev")
  public String getRev() {
    return HandKeys.rev();
  }

  public void setRev(String ignored) {}
}
