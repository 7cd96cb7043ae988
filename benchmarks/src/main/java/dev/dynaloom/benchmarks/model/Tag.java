package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Tag(@Id long id, String title) {}
