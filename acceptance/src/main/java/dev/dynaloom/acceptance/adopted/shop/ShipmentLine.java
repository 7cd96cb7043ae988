package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;

@Entity(type = "shipmentItem")
@Keys(partition = "o#{orderId}", sort = "shp#{lineId}")
@Keys(index = "GSI1", partition = "sh#{shipmentId}", sort = "p#{productId}")
record ShipmentLine(
    @Id @Attribute(keyOnly = true) long orderId,
    @Id @Attribute(keyOnly = true) long lineId,
    @Attribute(keyOnly = true) long shipmentId,
    @Attribute(keyOnly = true) long productId,
    @Attribute(name = "Quantity", asString = true) int quantity) {}
