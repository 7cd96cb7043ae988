package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;

/** The first release at work on parcel 1. */
public final class OlderParcels {
  private static final ParcelKey KEY = ParcelKey.of(1);

  private final ParcelsTable db;

  public OlderParcels(Sandbox sandbox) {
    db = ParcelsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  public void change(String state, Instant at) {
    db.parcel().update(KEY, parcel -> parcel.state(state).at(at));
  }

  public void removeState() {
    db.parcel().update(KEY, parcel -> parcel.removeState());
  }
}
