package com.example.shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class GreeterTest {
  @Test
  void greetsACustomerByName() {
    ShopTable db = mock(ShopTable.class, RETURNS_DEEP_STUBS);
    when(db.customer().getByEmail("ada@example.com"))
        .thenReturn(Optional.of(new Customer(1, "Ada", "ada@example.com")));

    assertEquals("Hello, Ada", new Greeter(db).greet("ada@example.com"));
  }
}
