package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.acceptance.adopted.WholeSeconds;
import java.time.LocalDateTime;
import java.util.Map;

@Entity(type = "shipment")
@Keys(partition = "o#{orderId}", sort = "sh#{shipmentId}")
@Keys(index = "GSI1", partition = "sh#{shipmentId}", sort = "sh#{shipmentId}")
@Keys(index = "GSI2", partition = "w#{warehouseId}", sort = "sh#{shipmentId}")
@AccessPattern(name = "ofOrder", by = "orderId")
@AccessPattern(name = "byWarehouse", by = "warehouseId")
record Shipment(
    @Id @Attribute(keyOnly = true) long orderId,
    @Id @Attribute(keyOnly = true) long shipmentId,
    @Attribute(keyOnly = true) long warehouseId,
    @Attribute(name = "Address") Map<String, String> address,
    @Attribute(name = "Type") String type,
    @Attribute(name = "Date", converter = WholeSeconds.class) LocalDateTime date) {}
