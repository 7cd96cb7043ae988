package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;

@Entity
public record Visit(@Id long id, @References(Clinic.class) long clinic, long fee, String note) {}
