package dev.dynaloom.tools.internal.report;

import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.ParentLink;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TotalRule;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in words what a type refers to, copies and totals. */
final class Parentage {
  private Parentage() {}

  /** Each clause begins with a semicolon, so a type that has none gives nothing. */
  static String of(TableModel model, ItemType item) {
    return Stream.concat(
            item.parents().stream().map(link -> reference(model, link)),
            item.totals().stream().map(total -> total(model, total)))
        .map(clause -> "; " + clause)
        .collect(Collectors.joining());
  }

  private static String reference(TableModel model, ParentLink link) {
    String copies =
        link.copies().stream().map(copy -> copy.source().name()).collect(Collectors.joining(", "));
    return link.field().name()
        + " refers to one "
        + model.item(link.parent()).typeName()
        + (copies.isEmpty() ? "" : " and copies its " + copies)
        + (link.isEventual() ? " eventually" : "");
  }

  private static String total(TableModel model, TotalRule total) {
    return total.field().name()
        + (total.sum() == null ? " counts each " : " sums the " + total.sum().name() + " of each ")
        + model.item(total.child()).typeName()
        + " that has it as "
        + total.via().name()
        + (total.when() == null ? "" : ", where " + total.when());
  }
}
