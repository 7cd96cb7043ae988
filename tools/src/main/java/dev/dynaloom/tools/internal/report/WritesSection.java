package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Assumed;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.EdgeChoice;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.Touch;
import dev.dynaloom.tools.internal.cost.TouchedRows;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each write touches, and the two ways to store each edge. */
public record WritesSection(
    List<TypeWrites> types, List<EdgeEntry> edges, List<Glossary.Meaning> terms) {

  /** The writes of one type; {@code sized} if the workload gives the size of its rows. */
  public record TypeWrites(Label label, String size, boolean sized, List<Write> writes) {}

  /**
   * One write.
   *
   * @param basis what its figures assume or average, or empty
   * @param example null if its type has no sample
   */
  public record Write(
      String name,
      CodeSpan call,
      String request,
      List<Step> steps,
      String basis,
      String readUnits,
      String writeUnits,
      TouchedRows.@Nullable OfValue example) {}

  /** What a write does to like rows; {@code inIndex} if they are an index's entries. */
  public record Step(String text, boolean inIndex, String units) {}

  /** An edge, mirrored and then reversed by an index. */
  public record EdgeEntry(Label label, List<Form> forms) {}

  /** One way to store an edge. */
  public record Form(String title, boolean chosen, String rows, String units, String bytes) {}

  public boolean hasTerms() {
    return !terms.isEmpty();
  }

  public boolean hasEdges() {
    return !edges.isEmpty();
  }

  static WritesSection of(DesignUnderLoad design, Estimate estimate) {
    List<TypeWrites> types = new ArrayList<>();
    List<EdgeEntry> edges = new ArrayList<>();
    Assumed assumed = new Assumed(design, estimate);
    TouchedRows samples = new TouchedRows(design, estimate);
    List<CallCost> all =
        estimate.calls().stream().filter(call -> !call.operation().kind().isRead()).toList();
    Map<String, List<CallCost>> byType =
        all.stream().collect(Collectors.groupingBy(call -> call.operation().type()));
    for (ItemType item :
        Stream.concat(design.model().entities().stream(), design.model().edges().stream())
            .toList()) {
      Label label = Label.of(design, item.typeName());
      List<CallCost> costs = requireNonNull(byType.get(item.typeName()));
      String size = Amounts.bytes(estimate.size(item.typeName()));
      boolean sized = design.workload().data(item.typeName()).size() != null;
      types.add(
          new TypeWrites(
              label,
              size,
              sized,
              costs.stream().map(cost -> write(cost, assumed, samples)).toList()));
      if (item.edge() != null) {
        List<EdgeChoice> choices = EdgeChoice.of(estimate, costs.get(0));
        edges.add(new EdgeEntry(label, choices.stream().map(WritesSection::form).toList()));
      }
    }
    return new WritesSection(types, edges, Glossary.of(all));
  }

  private static Write write(CallCost cost, Assumed assumed, TouchedRows samples) {
    Map<String, List<Touch>> alike = new LinkedHashMap<>();
    cost.touches().stream()
        .sorted(Comparator.comparing(touch -> touch.isWrite() && touch.index() != null))
        .forEach(
            touch ->
                alike
                    .computeIfAbsent(words(touch, cost.operation().type()), k -> new ArrayList<>())
                    .add(touch));
    return new Write(
        cost.operation().name(),
        new CodeSpan(cost.operation().call()),
        cost.request(),
        alike.entrySet().stream().map(each -> step(each.getKey(), each.getValue())).toList(),
        assumed.basis(cost),
        Amounts.number(cost.readUnits()),
        Amounts.number(cost.writeUnits()),
        samples.of(cost));
  }

  private static Step step(String words, List<Touch> touches) {
    double rows = touches.stream().mapToDouble(Touch::rows).sum();
    String times = " × " + Amounts.number(rows) + (rows == Math.rint(rows) ? "" : " on average");
    return new Step(
        words + (rows == 1 ? "" : times),
        touches.get(0).index() != null,
        Amounts.number(touches.stream().mapToDouble(Touch::units).sum()));
  }

  private static String words(Touch touch, String written) {
    return touch.index() != null && touch.isWrite()
        ? touch.index()
            + ": "
            + touch.action().label()
            + (touch.type().equals(written) ? "" : " of " + touch.type())
            + (touch.isFromTheStream() ? Touch.FROM_THE_STREAM : "")
        : touch.action().label() + " " + touch.what();
  }

  private static Form form(EdgeChoice choice) {
    return new Form(
        choice.entries() == 0 ? "Mirrored" : "Reversed by an index",
        choice.chosen(),
        Amounts.counted(choice.rows(), "row")
            + (choice.entries() == 0 ? "" : " + " + choice.entries() + " in an index"),
        Amounts.number(choice.linkUnits()),
        Amounts.bytes(choice.bytes()));
  }
}
