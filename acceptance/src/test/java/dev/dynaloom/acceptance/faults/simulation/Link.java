package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.runtime.ItemKey;
import java.util.ArrayList;
import java.util.List;

/**
 * Identifies a link in the reference model. A symmetric one has its lower end first.
 *
 * @param via 0 unless the form has a qualifier
 */
record Link(Form<?, ?, ?> form, long from, long to, long via) {
  Link canonical() {
    return form.isSymmetric() && from > to ? reversed() : this;
  }

  Link reversed() {
    return new Link(form, to, from, via);
  }

  ItemKey<?> key() {
    return form.keyOf(this);
  }

  /** The nodes that count this link, each as often as it does. */
  List<ItemKey<?>> countedAt() {
    if (form.equals(Form.GLANCE)) {
      return List.of();
    }
    List<ItemKey<?>> nodes = new ArrayList<>(List.of(PersonKey.of(from)));
    if (!(form.isSymmetric() && from == to)) {
      nodes.add(form.farNode().apply(to));
    }
    if (form.equals(Form.MEETING)) {
      nodes.add(PlaceKey.of(via));
    }
    return nodes;
  }

  int rows() {
    return form.isSymmetric() && from == to ? form.rows() / 2 : form.rows();
  }

  @Override
  public String toString() {
    return key().toString();
  }
}
