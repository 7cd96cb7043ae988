package dev.dynaloom.acceptance.keyfilters;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Default;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;

@Entity
@Keys(sort = "v#{city}#{number:000}")
@AccessPattern(
    name = "atSite",
    by = "site",
    sortBy = {"city", "number"},
    suppress = "DL304")
@AccessPattern(name = "numbered", by = "number", scan = true)
public record Visit(
    @Id String site,
    @Id String city,
    @Id @Attribute(keyOnly = true) int number,
    @Default("1") int guests,
    boolean paid) {}
