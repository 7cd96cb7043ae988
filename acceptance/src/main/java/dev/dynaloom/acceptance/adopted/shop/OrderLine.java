package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import java.time.LocalDateTime;

@Entity(type = "orderItem")
@Keys(partition = "o#{orderId}", sort = "p#{productId}")
@Keys(index = "GSI1", partition = "p#{productId}", sort = "{at:yyyy-MM-dd'T'HH:mm:ss}")
@Keys(index = "GSI2", partition = "c#{customerId}", sort = "p#{at:yyyy-MM-dd'T'HH:mm:ss}")
@AccessPattern(name = "ofOrder", by = "orderId")
@AccessPattern(name = "byProduct", by = "productId", sortBy = "at")
@AccessPattern(name = "byCustomer", by = "customerId", sortBy = "at")
record OrderLine(
    @Id @Attribute(keyOnly = true) long orderId,
    @Id @Attribute(keyOnly = true) long productId,
    @Attribute(keyOnly = true) long customerId,
    @Attribute(keyOnly = true) LocalDateTime at,
    @Attribute(name = "Price", asString = true) int price,
    @Attribute(name = "Quantity", asString = true) int quantity) {}
