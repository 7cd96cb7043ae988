package dev.dynaloom.benchmarks.model;

import java.math.BigDecimal;

public record Line(String sku, int quantity, BigDecimal price) {}
