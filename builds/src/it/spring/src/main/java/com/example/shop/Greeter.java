package com.example.shop;

import org.springframework.stereotype.Service;

@Service
public class Greeter {
  private final ShopTable db;

  public Greeter(ShopTable db) {
    this.db = db;
  }

  public String greet(String email) {
    return "Hello, " + db.customer().getByEmail(email).map(Customer::name).orElse("stranger");
  }
}
