package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;

@Entity
public record Nurse(
    @Id long id,
    @References(Clinic.class) long clinic,
    @Copy(via = "clinic", field = "name") @Nullable String clinicName) {}
