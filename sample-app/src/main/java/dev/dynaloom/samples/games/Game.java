package dev.dynaloom.samples.games;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.time.LocalDate;

/** A game that a host has invited a player to. */
@Entity
@AccessPattern(
    name = "byPlayer",
    by = "player",
    sortBy = {"status", "date"})
public record Game(@Id long id, String host, String player, Status status, LocalDate date) {
  /** How far a game has come. */
  public enum Status {
    PENDING,
    IN_PROGRESS,
    DONE
  }
}
