package dev.dynaloom.acceptance.streams;

import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Ttl;
import java.math.BigDecimal;
import java.time.Instant;

@Entity
@Aggregate(
    name = "perRegion",
    by = "region",
    sum = {"amount", "units"})
@Aggregate(name = "total", sum = "amount")
public record Sale(
    @Id int id,
    @Nullable String region,
    BigDecimal amount,
    @Nullable Integer units,
    @Ttl @Nullable Instant expires) {}
