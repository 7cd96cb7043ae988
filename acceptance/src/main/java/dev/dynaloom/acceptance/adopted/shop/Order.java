package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.acceptance.adopted.WholeSeconds;
import java.time.LocalDateTime;

@Entity(type = "order")
@Keys(partition = "o#{orderId}", sort = "c#{customerId}")
record Order(
    @Id @Attribute(keyOnly = true) long orderId,
    @Id @Attribute(keyOnly = true) long customerId,
    @Attribute(name = "Date", converter = WholeSeconds.class) LocalDateTime date) {}
