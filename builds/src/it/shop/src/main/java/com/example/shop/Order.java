package com.example.shop;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import java.time.Instant;
import java.util.UUID;

@Entity
@AccessPattern(name = "byCustomer", by = "customerId", sortBy = "placedAt")
public record Order(
    @Id UUID orderId, long customerId, Status status, Instant placedAt, @Nullable String note) {}
