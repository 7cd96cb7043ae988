package dev.dynaloom.acceptance.references;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.TotalOf;
import java.math.BigDecimal;

@Entity
@AccessPattern(name = "busiest", by = "city", sortBy = "desc(visits)")
record Clinic(
    @Id long id,
    String name,
    String city,
    @Nullable String phone,
    @TotalOf(value = Visit.class, via = "clinicId") long visits,
    @TotalOf(value = Visit.class, via = "clinicId", sum = "fee", when = "paid = true")
        BigDecimal fees) {}
