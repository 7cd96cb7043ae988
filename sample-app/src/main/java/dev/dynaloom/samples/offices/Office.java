package dev.dynaloom.samples.offices;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** An office, identified by where it is. */
@Entity
@AccessPattern(
    name = "inCountry",
    by = "country",
    sortBy = {"state", "city"})
public record Office(
    @Id String country, @Id String state, @Id String city, @Id String name, int desks) {}
