// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;

import dev.dynaloom.acceptance.release02.before.Ferry.Port;
import dev.dynaloom.acceptance.release02.before.Ferry.Trip;
import dev.dynaloom.acceptance.release02.before.FerryTable;
import dev.dynaloom.acceptance.release02.before.TripKey;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;

/** What the first revision of the ferry's model does. */
final class FerryStory {
  private FerryStory() {}

  static void fill(Sandbox sandbox) {
    FerryTable old = old(sandbox);
    old.createTable();
    old.port().create(new Port(1, "Oban"));
    old.trip().create(new Trip(1, 1, "Mull", "040", 10, 0));
    old.trip().create(new Trip(2, 1, "Mull", "50", 20, 0));
  }

  static void leaveFromAMissingPort(Sandbox sandbox) {
    old(sandbox).trip().create(new Trip(9, 9, "Coll", "9", 9, 0));
  }

  static List<String> seatsToMull(Sandbox sandbox) {
    return old(sandbox).trip().onRoute("Mull").stream().map(Trip::seats).toList();
  }

  static void addACar(Sandbox sandbox, int trip) {
    old(sandbox).trip().update(TripKey.of(trip), changes -> changes.addCars(1));
  }

  private static FerryTable old(Sandbox sandbox) {
    return FerryTable.on(sandbox.client(), options(sandbox.name()));
  }
}
