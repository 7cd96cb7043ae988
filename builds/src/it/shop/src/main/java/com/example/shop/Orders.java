package com.example.shop;

import java.util.List;

/** Names generated classes, which do not exist when the model is first read. */
public final class Orders {
  private Orders() {}

  public static List<Order> of(ShopTable db, CustomerKey customer) {
    return db.order().byCustomer(customer.id()).list();
  }
}
