package com.example.shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class GreeterTest {
  @Test
  void greetsACustomerByName() {
    ShopTable db = mock(ShopTable.class);
    CustomerStore customers = mock(CustomerStore.class);
    when(db.customer()).thenReturn(customers);
    when(customers.getByEmail("ada@example.com"))
        .thenReturn(Optional.of(new Customer(1, "Ada", "ada@example.com")));

    assertEquals("Hello, Ada", new Greeter(db).greet("ada@example.com"));
  }
}
