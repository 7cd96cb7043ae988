package com.example.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.example.domain.Invoice;
import com.example.domain.Item;
import com.example.domain.Payment;
import com.example.domain.Reader;
import com.example.domain.Shelf;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.util.VersionInfo;

@DynamoDbTest
class LibraryTest {
  @Test
  void storesEveryKindOfClass(TestTable table) {
    InventoryTable db = InventoryTable.on(table.client(), table.name());
    db.createTable();
    Item item = new Item("I-1", "IX", 2, true, null);
    Reader reader = new Reader();
    reader.setId(7);
    reader.setName("Irmak");

    db.item().create(item);
    db.reader().create(reader);
    db.shelf().create(new Shelf("attic", "Poems"));

    assertEquals(item, db.item().get(ItemKey.of("I-1")).orElseThrow());
    assertEquals(List.of(new ItemView("I-1", 2)), Catalogue.issue(db, "IX"));
    assertEquals("Irmak", db.reader().get(ReaderKey.of(7)).orElseThrow().getName());
    assertEquals("Poems", db.shelf().get(ShelfKey.of("attic")).orElseThrow().getLabel());
  }

  @Test
  void hasASecondTable(TestTable table) {
    BillingTable db = BillingTable.on(table.client(), table.name());
    db.createTable();
    Invoice invoice = new Invoice();
    invoice.setId(1);
    invoice.setTitle("INVOICE");
    invoice.setPayment(new Payment.Card("4242"));

    db.invoice().create(invoice);
    db.fine().create(new Billing.Fine(1, 50));
    db.receipt().create(new Receipt(1, "Işıl"));

    assertEquals(invoice, db.invoice().getByTitle("invoice").orElseThrow());
    assertEquals(50, db.fine().get(FineKey.of(1)).orElseThrow().cents());
    assertEquals("Işıl", db.receipt().get(ReceiptKey.of(1)).orElseThrow().ödeyen());
  }

  @Test
  void runsOnTheOldestSupportedSdk(TestTable table) {
    assertEquals("2.36.2", VersionInfo.SDK_VERSION);
    InventoryTable db = InventoryTable.on(table.client(), table.name());
    InventoryAsyncTable async = InventoryAsyncTable.on(table.asyncClient(), table.name());
    db.createTable();

    db.transaction(
        tx -> {
          tx.item().create(new Item("a", "IX", 1, false, null));
          tx.item().create(new Item("b", "IX", 2, false, null));
        });
    db.item().update(ItemKey.of("a"), item -> item.addIndex(5));
    async.item().create(new Item("c", "IX", 3, false, null)).join();

    assertThrows(
        AlreadyExistsException.class, () -> db.item().create(new Item("a", "X", 0, false, null)));
    assertEquals(
        List.of(new ItemView("b", 2), new ItemView("c", 3), new ItemView("a", 6)),
        Catalogue.issue(db, "IX"));
  }
}
