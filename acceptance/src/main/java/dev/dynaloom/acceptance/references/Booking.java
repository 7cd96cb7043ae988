package dev.dynaloom.acceptance.references;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;

@Entity
record Booking(
    @Id long id,
    @Nullable Long clinicId,
    @References(value = Room.class, within = "clinicId") @Nullable String room,
    long minutes) {}
