package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.TotalOf;

@Entity
public record Clinic(
    @Id long id,
    String name,
    String city,
    @TotalOf(value = Visit.class, via = "clinic", sum = "fee") long fees) {}
