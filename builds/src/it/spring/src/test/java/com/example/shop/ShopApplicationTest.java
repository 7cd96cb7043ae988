package com.example.shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dynaloom.testkit.TestTable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

@SpringBootTest
class ShopApplicationTest {
  static final TestTable TABLE = TestTable.open();

  @DynamicPropertySource
  static void nameTheTable(DynamicPropertyRegistry properties) {
    properties.add("shop.table", TABLE::name);
  }

  @TestConfiguration
  static class LocalEngine {
    @Bean(destroyMethod = "") // The testkit's client is shared, so Spring must not close it.
    DynamoDbClient client() {
      return TABLE.client();
    }
  }

  @AfterAll
  static void deleteTheTable() {
    TABLE.close();
  }

  @Test
  void greetsAStoredCustomer(@Autowired ShopTable db, @Autowired Greeter greeter) {
    db.createTable();
    db.customer().create(new Customer(1, "Ada", "ada@example.com"));

    assertEquals("Hello, Ada", greeter.greet("ada@example.com"));
    assertEquals("Hello, stranger", greeter.greet("bob@example.com"));
  }
}
