package dev.dynaloom.samples.delivery;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Someone who orders. A driver may have the same email. */
@Entity
public record Customer(@Id String email, String name) {}
