package dev.dynaloom.tools.internal.report;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What refers to a parent, and what is copied or totalled along a reference or an edge. */
public record ReferencesSection(List<Tie> ties) {

  /**
   * One reference, or one end of an edge.
   *
   * @param copies sentences, or empty
   * @param totals sentences, or empty
   * @param listing the pattern that finds a parent's children, or null
   */
  public record Tie(
      Label child,
      CodeSpan field,
      Label parent,
      String copies,
      String totals,
      @Nullable Prose listing) {}

  /** Returns null if there are none. */
  static @Nullable ReferencesSection of(DesignUnderLoad design) {
    Addresses addresses = new Addresses(design);
    List<Tie> ties = new ArrayList<>();
    for (TypeLayout type : design.layout().types()) {
      for (Reference reference : type.references()) {
        if (!reference.isEnd() || reference.hasCopies() || !reference.totals().isEmpty()) {
          ties.add(
              new Tie(
                  Label.of(design, type.name()),
                  new CodeSpan(reference.field()),
                  Label.of(design, reference.node()),
                  copies(reference),
                  reference.totals().stream()
                      .map(total -> total(reference.node(), total, type.name()))
                      .collect(Collectors.joining(" ")),
                  reference.listing() == null ? null : addresses.of(reference.listing())));
        }
      }
    }
    return ties.isEmpty() ? null : new ReferencesSection(ties);
  }

  private static String copies(Reference reference) {
    if (!reference.hasCopies()) {
      return "";
    }
    String fields =
        reference.copies().stream()
            .map(copy -> copy.attribute() + " repeats " + reference.node() + "." + copy.source())
            .collect(Collectors.joining(", "));
    return fields
        + (reference.eventual()
            ? ", and the stream brings a change later."
            : ", and changes with it.");
  }

  private static String total(String parent, Reference.Total total, String child) {
    return parent
        + "."
        + total.attribute()
        + (total.summed() == null
            ? " counts each " + child
            : " sums " + child + "." + total.summed())
        + (total.when().equals(When.ALWAYS) ? "." : ", where " + total.when() + ".");
  }
}
