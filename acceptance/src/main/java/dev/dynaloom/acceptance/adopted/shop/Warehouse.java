package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import java.util.Map;

@Entity(type = "warehouse")
@Keys(partition = "w#{id}", sort = "w#{id}")
record Warehouse(
    @Id @Attribute(keyOnly = true) long id,
    @Attribute(name = "Address") Map<String, String> address) {}
