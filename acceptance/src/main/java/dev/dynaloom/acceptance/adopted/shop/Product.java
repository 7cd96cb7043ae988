package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import java.util.Map;

@Entity(type = "product")
@Keys(partition = "p#{id}", sort = "p#{id}")
record Product(
    @Id @Attribute(keyOnly = true) long id,
    @Attribute(name = "Detail") Map<String, String> detail,
    @Attribute(name = "Price", asString = true) int price) {}
