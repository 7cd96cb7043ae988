package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Table;

@Table(
    name = "practice",
    entities = {Clinic.class, Visit.class, Nurse.class, Room.class})
interface Practice {}
