package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Person(@Id long id, String name) {}
