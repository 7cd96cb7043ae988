package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.NetworkTransaction;
import dev.dynaloom.runtime.ItemKey;
import java.util.function.Consumer;

/**
 * One thing to do to one item, said three times: to a store, to a transaction, and to the reference
 * model.
 *
 * @param answer null unless it is a write that is never repeated, and whose result is checked
 */
record Action(
    String verb,
    ItemKey<?> key,
    Consumer<NetworkTable> alone,
    Consumer<NetworkTransaction> within,
    Consumer<Reference> effect,
    Answer answer) {
  Action(
      String verb,
      ItemKey<?> key,
      Consumer<NetworkTable> alone,
      Consumer<NetworkTransaction> within,
      Consumer<Reference> effect) {
    this(verb, key, alone, within, effect, null);
  }

  /** The same under another name in the figures. */
  Action named(String other) {
    return new Action(other, key, alone, within, effect, answer);
  }

  @Override
  public String toString() {
    return verb + " " + key;
  }
}
