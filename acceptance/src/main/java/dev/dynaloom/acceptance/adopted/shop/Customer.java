package dev.dynaloom.acceptance.adopted.shop;

import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;

@Entity(type = "customer")
@Keys(partition = "c#{id}", sort = "c#{id}")
record Customer(
    @Id @Attribute(keyOnly = true) long id,
    @Attribute(name = "Email") String email,
    @Attribute(name = "Name") String name) {}
