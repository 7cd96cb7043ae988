package dev.dynaloom.acceptance.references;

import dev.dynaloom.Table;

@Table(
    name = "practice",
    entities = {Clinic.class, Visit.class, Doctor.class, Room.class, Booking.class},
    edges = {Referral.class, Rota.class})
interface Practice {}
