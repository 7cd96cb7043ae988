package dev.dynaloom.samples.resolver;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

/**
 * A system that groups look after.
 *
 * @param groups how many groups it is assigned to, which {@link Desk} keeps
 */
@Entity
public record ConfigItem(@Id String id, String description, int groups) {}
