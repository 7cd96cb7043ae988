package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.NetworkTransaction;
import dev.dynaloom.runtime.ItemKey;
import java.util.function.Consumer;

/**
 * One thing to do to one item, said three times: to a store, to a transaction, and to the reference
 * model.
 */
record Action(
    String verb,
    ItemKey<?> key,
    Consumer<NetworkTable> alone,
    Consumer<NetworkTransaction> within,
    Consumer<Reference> effect) {
  @Override
  public String toString() {
    return verb + " " + key;
  }
}
