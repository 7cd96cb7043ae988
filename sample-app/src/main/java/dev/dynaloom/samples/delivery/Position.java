package dev.dynaloom.samples.delivery;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Where a driver is, or is expected to be in 5 or 10 minutes. */
@Entity
@AccessPattern(name = "ofDriver", by = "driverEmail", sortBy = "minutesAhead")
@AccessPattern(
    name = "inSector",
    by = {"sector", "minutesAhead"})
public record Position(@Id String driverEmail, @Id int minutesAhead, String sector) {}
