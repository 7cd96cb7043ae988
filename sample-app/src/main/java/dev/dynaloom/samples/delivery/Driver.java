package dev.dynaloom.samples.delivery;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/** Someone who delivers. */
@Entity
public record Driver(@Id String email, String name) {}
