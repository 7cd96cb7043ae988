package com.example.office;

import dev.dynaloom.*;
import java.math.BigDecimal;

@Table(name = "billing", typeAttribute = "", entities = {Billing.Account.class, Billing.Bill.class})
@ItemCollection(
    name = "statement",
    by = "account",
    members = {@Member(Billing.Account.class), @Member(Billing.Bill.class)})
interface Billing {
  @Entity
  @Keys(partition = "ACCOUNT#{account}", sort = "ACCOUNT")
  record Account(@Id @Attribute(keyOnly = true) String account, String owner) {}

  @Entity
  @Keys(partition = "ACCOUNT#{account}", sort = "BILL#{number:000000}")
  record Bill(
      @Id @Attribute(keyOnly = true) String account,
      @Id @Attribute(keyOnly = true) int number,
      @Attribute(asString = true) BigDecimal total) {}
}
