package dev.dynaloom.acceptance.queries;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
@AccessPattern(
    name = "inCountry",
    by = "country",
    sortBy = {"city", "name"})
public record Office(@Id String country, @Id String city, @Id String name) {}
