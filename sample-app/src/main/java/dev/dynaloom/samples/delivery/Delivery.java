package dev.dynaloom.samples.delivery;

import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Table;

/** Customers place orders, vendors accept their items, and drivers deliver them. */
@Table(
    name = "delivery",
    entities = {
      Customer.class,
      Vendor.class,
      Driver.class,
      Position.class,
      Order.class,
      OrderItem.class,
      Trip.class
    })
@ItemCollection(
    name = "orderDetails",
    by = "orderId",
    members = {
      @Member(Order.class),
      @Member(Trip.class),
      @Member(value = OrderItem.class, name = "items", sortBy = "line")
    })
interface Delivery {}
