package dev.dynaloom.acceptance.references;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.TotalOf;

@Entity
record Room(
    @Id @References(Clinic.class) long clinicId,
    @Id String code,
    @TotalOf(value = Booking.class, via = "room", sum = "minutes") long minutes) {}
