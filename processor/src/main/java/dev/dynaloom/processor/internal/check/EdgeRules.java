package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options of edges, and their copies. */
record EdgeRules(TableModel model, Diagnostics diagnostics) {

  void check() {
    for (ItemType item : model.edges()) {
      EdgeShape edge = Objects.requireNonNull(item.edge());
      checkOptions(item, edge);
      if (edge.enforced()) {
        checkNoTtl(item, item);
        edge.ends()
            .forEach(end -> model.find(end.node()).ifPresent(node -> checkNoTtl(node, item)));
      }
      for (EdgeShape.Copy copy : edge.copies()) {
        ItemType node = model.find(edge.end(copy.end()).node()).orElse(null);
        if (node != null) {
          new CopyRules(item, node, diagnostics)
              .check(copy.field(), copy.source(), whyNot(copy, edge));
        }
      }
    }
  }

  private void checkOptions(ItemType item, EdgeShape edge) {
    Consumer<String> refuse =
        reason ->
            diagnostics.report(CheckProblem.BAD_EDGE, item.location(), item.javaClass(), reason);
    if (edge.inverse() != null && !edge.mirrored()) {
      refuse.accept(
          "'inverse' names the mirror row, and there is none. Add 'mirrored = true', or remove 'inverse'");
    } else if (edge.inverse() != null && edge.predicate() == null) {
      refuse.accept("it has an inverse but no predicate. Add 'predicate'");
    } else if (edge.inverse() != null && edge.inverse().equals(edge.predicate())) {
      refuse.accept(
          "its inverse is its predicate, so the directions could not be told apart. Rename 'inverse', or remove it for a symmetric edge");
    } else if (edge.predicate() == null
        && edge.from().node().equals(edge.to().node())
        && item.tableKeys().isEmpty()) {
      refuse.accept(
          "both ends are "
              + edge.from().node()
              + ", so a link to itself would take the key of the node. Add 'predicate'");
    }
    if (edge.symmetric() && !storage(edge.from()).equals(storage(edge.to()))) {
      refuse.accept(
          "its ends change places, so they must be stored alike. Give both the same keyOnly and asString");
    }
  }

  private static List<Boolean> storage(EdgeShape.End end) {
    return end.fields().stream()
        .flatMap(field -> Stream.of(field.keyOnly(), field.numberAsString()))
        .toList();
  }

  private void checkNoTtl(ItemType item, ItemType edge) {
    Field ttl = item.ttl();
    if (ttl != null) {
      diagnostics.report(
          CheckProblem.TTL_WITH_EDGES, ttl.location(), item.javaClass(), edge.javaClass());
    }
  }

  private static @Nullable String whyNot(EdgeShape.Copy copy, EdgeShape edge) {
    Field source = copy.source();
    String reason =
        CopyRules.disagreement(
            edge.copies().stream()
                .filter(other -> edge.symmetric() || other.end() == copy.end())
                .map(EdgeShape.Copy::eventual));
    if (!edge.enforced()) {
      reason =
          "copies are kept right through the counts of an enforced edge. Remove 'enforced = false'";
    } else if (copy.end() == EdgeShape.Role.VIA
        || (copy.end() == EdgeShape.Role.TO && !edge.reverse())) {
      reason =
          "the links cannot be listed from that node, so a change could not reach them. Copy from an end that the edge can be read from";

    } else if (edge.symmetric()
        && copiesOf(source, EdgeShape.Role.FROM, edge) * copiesOf(source, EdgeShape.Role.TO, edge)
            != 1) {
      reason =
          "the ends of a symmetric edge change places, so it must copy the field once from each end";
    }
    return reason;
  }

  private static long copiesOf(Field source, EdgeShape.Role end, EdgeShape edge) {
    return edge.copies().stream()
        .filter(copy -> copy.end() == end && copy.source().equals(source))
        .count();
  }
}
