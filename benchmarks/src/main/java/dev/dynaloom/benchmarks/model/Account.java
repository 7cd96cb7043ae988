package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;

@Entity
public record Account(@Id long id, @Unique String email, long balance) {}
