package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.acceptance.adopted.WholeSeconds;
import java.time.LocalDateTime;
import java.util.List;

@Entity(type = "invoice")
@Keys(partition = "o#{orderId}", sort = "i#{invoiceId}")
@Keys(index = "GSI1", partition = "i#{invoiceId}", sort = "i#{invoiceId}")
@Keys(index = "GSI2", partition = "c#{customerId}", sort = "i#{date}")
@AccessPattern(name = "ofOrder", by = "orderId")
@AccessPattern(name = "byId", by = "invoiceId")
@AccessPattern(name = "byCustomer", by = "customerId", sortBy = "date")
record Invoice(
    @Id @Attribute(keyOnly = true) long orderId,
    @Id @Attribute(keyOnly = true) long invoiceId,
    @Attribute(keyOnly = true) long customerId,
    @Attribute(name = "Date", converter = WholeSeconds.class) LocalDateTime date,
    @Attribute(name = "Amount", asString = true) int amount,
    @Attribute(name = "Detail") Detail detail) {
  record Detail(@Attribute(name = "Payments") List<Payment> payments) {}

  record Payment(
      @Attribute(name = "Type") String type,
      @Attribute(name = "Amount") int amount,
      @Attribute(name = "Data") String data) {}
}
