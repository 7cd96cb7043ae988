package dev.dynaloom.acceptance.modelling;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
record Reply(@Id long ticketId, @Id int number, String text) {}
