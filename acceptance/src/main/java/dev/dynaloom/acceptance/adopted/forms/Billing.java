package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import java.math.BigDecimal;
import java.time.LocalDate;

/** Bills that another program also writes, beside a new type with derived keys. */
@Table(
    name = "adopted-billing",
    partitionKey = "pk",
    sortKey = "sk",
    typeAttribute = "kind",
    indexes = @Index(name = "ByDue", partitionKey = "duePk", sortKey = "dueSk"),
    entities = {Billing.Bill.class, Billing.Reminder.class})
interface Billing {
  @Entity(type = "bill")
  @Keys(partition = "ACCOUNT#{account}", sort = "BILL#{number:000000}")
  @Keys(index = "ByDue", partition = "CLERK#{clerk}", sort = "{due:yyyyMMdd}")
  @AccessPattern(name = "ofAccount", by = "account", sortBy = "number")
  @AccessPattern(name = "byClerk", by = "clerk", sortBy = "due")
  record Bill(
      @Id @Attribute(keyOnly = true) String account,
      @Id @Attribute(keyOnly = true) int number,
      @Attribute(keyOnly = true) String clerk,
      LocalDate due,
      @Attribute(asString = true) BigDecimal total) {}

  @Entity
  @AccessPattern(name = "byRecipient", by = "recipient", sortBy = "sent")
  record Reminder(@Id long id, String recipient, LocalDate sent) {}
}
