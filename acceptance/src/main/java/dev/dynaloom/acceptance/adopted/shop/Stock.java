package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.Attribute;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Keys;
import dev.dynaloom.To;

/** Not enforced, as the shop's own programs keep no counts on the nodes. */
@Edge(type = "warehouseItem", enforced = false)
@Keys(partition = "p#{productId}", sort = "w#{warehouseId}")
@Keys(index = "GSI2", partition = "w#{warehouseId}", sort = "p#{productId}")
record Stock(
    @From(Product.class) @Attribute(keyOnly = true) long productId,
    @To(Warehouse.class) @Attribute(keyOnly = true) long warehouseId,
    @Attribute(name = "Quantity", asString = true) int quantity) {}
