// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Keys;
import dev.dynaloom.Member;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;

/** Hand-made keys and names, beside derived keys with the other separator. */
@Table(
    name = "release-till",
    separator = '-',
    partitionKey = "pk",
    sortKey = "sk",
    typeAttribute = "kind",
    ttlAttribute = "expiry",
    numericKeys = "items",
    indexes = {
      @Index(name = "ByDue", partitionKey = "duePk", sortKey = "dueSk"),
      @Index(name = "ByItems", sortKey = "items", local = true, keysOnly = true),
      @Index(
          name = "ByDesk",
          partitionKey = {"site", "desk"},
          sortKey = "items",
          include = "total")
    },
    entities = {Till.Bill.class, Till.Reminder.class})
@ItemCollection(
    name = "workOf",
    by = "clerk",
    index = "ByDue",
    suppress = "DL303",
    members = @Member(value = Till.Bill.class, name = "bills"))
@Suppress("DL208")
public interface Till {
  @Entity(type = "bill")
  @Keys(partition = "ACCOUNT#{account}", sort = "BILL#{number:000000}", suppress = "DL304")
  @Keys(index = "ByDue", partition = "CLERK#{{{clerk}}}", sort = "{due:yyyyMMdd}")
  @AccessPattern(name = "byClerk", by = "clerk", sortBy = "due", index = "ByDue")
  record Bill(
      @Id @Attribute(keyOnly = true) String account,
      @Id @Attribute(keyOnly = true) int number,
      String clerk,
      LocalDate due,
      String site,
      String desk,
      int items,
      BigDecimal total) {}

  @Entity
  @AccessPattern(
      name = "byRecipient",
      by = "recipient",
      sortBy = {"priority", "sent"})
  record Reminder(
      @Id long id, String recipient, int priority, LocalDate sent, @Ttl Instant expires) {}
}
