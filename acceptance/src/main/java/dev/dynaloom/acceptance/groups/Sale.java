package dev.dynaloom.acceptance.groups;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.math.BigDecimal;
import java.time.Instant;

@Entity
@AccessPattern(name = "ofShop", by = "shop", sortBy = "at")
@Aggregate(
    name = "monthly",
    by = {"shop", "month(at)"},
    sum = "price")
@Aggregate(
    name = "hourly",
    by = {"till", "hour(at)", "ignoreCase(shop)"})
@AccessPattern(
    name = "best",
    of = "monthly",
    by = "month(at)",
    sortBy = "desc(sum(price))",
    shards = 2)
@AccessPattern(
    name = "quietest",
    of = "monthly",
    by = "year(at)",
    sortBy = {"count", "shop"})
@AccessPattern(
    name = "hours",
    of = "hourly",
    by = {"ignoreCase(shop)", "week(at)"},
    sortBy = "hour(at)")
record Sale(@Id long id, String shop, int till, Instant at, BigDecimal price) {}
