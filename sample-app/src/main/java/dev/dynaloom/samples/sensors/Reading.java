package dev.dynaloom.samples.sensors;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.AppendOnly;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Ttl;
import java.time.Instant;

/** One measurement. Each sensor and day has a partition of its own. */
@Entity
@AppendOnly
@AccessPattern(
    name = "onDay",
    by = {"sensorId", "day(at)"},
    sortBy = "at")
@Aggregate(
    name = "hourly",
    by = {"sensorId", "hour(at)"},
    sum = "value",
    min = "value",
    max = "value")
@AccessPattern(
    name = "hoursOfDay",
    of = "hourly",
    by = {"sensorId", "day(at)"},
    sortBy = "hour(at)")
public record Reading(@Id String sensorId, @Id Instant at, double value, @Ttl Instant expires) {}
