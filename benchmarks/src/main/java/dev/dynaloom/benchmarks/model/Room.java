package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;

@Entity
public record Room(
    @Id @References(Clinic.class) long clinic,
    @Id long number,
    @Copy(via = "clinic", eventual = true) @Nullable String city) {}
