package com.example.app;

import com.example.domain.Invoice;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;

@Table(
    name = "billing",
    entities = {Invoice.class, Billing.Fine.class, Receipt.class})
interface Billing {
  @Entity
  record Fine(@Id long id, int cents) {}
}
