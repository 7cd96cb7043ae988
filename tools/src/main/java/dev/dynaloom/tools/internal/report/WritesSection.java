package dev.dynaloom.tools.internal.report;

import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.CallCost;
import dev.dynaloom.tools.internal.cost.EdgeChoice;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.Touch;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What each write touches, and the two ways to store each edge. */
public record WritesSection(List<TypeWrites> types, List<EdgeEntry> edges) {

  /** The writes of one type. */
  public record TypeWrites(Label label, String size, List<Write> writes) {
    public int count() {
      return writes.size();
    }
  }

  /** One write. */
  public record Write(
      boolean first,
      String name,
      CodeSpan call,
      String request,
      List<Step> steps,
      String readUnits,
      String writeUnits) {}

  /** What a write does to like rows; {@code inIndex} if they are an index's entries. */
  public record Step(String text, boolean inIndex, String units) {}

  /** An edge, mirrored and then reversed by an index. */
  public record EdgeEntry(Label label, List<Form> forms) {}

  /** One way to store an edge. */
  public record Form(boolean chosen, String rows, String units, String bytes) {}

  public boolean hasEdges() {
    return !edges.isEmpty();
  }

  static WritesSection of(DesignUnderLoad design, Estimate estimate) {
    List<TypeWrites> types = new ArrayList<>();
    List<EdgeEntry> edges = new ArrayList<>();
    for (ItemType item :
        Stream.concat(design.model().entities().stream(), design.model().edges().stream())
            .toList()) {
      Label label = Label.of(design, item.typeName());
      List<CallCost> costs =
          estimate.calls().stream()
              .filter(call -> call.operation().item().equals(item))
              .filter(call -> !call.operation().kind().isRead())
              .toList();
      String size = Amounts.bytes(estimate.size(item.typeName()));
      types.add(new TypeWrites(label, size, costs.stream().map(WritesSection::write).toList()));
      if (item.edge() != null) {
        List<EdgeChoice> choices = EdgeChoice.of(estimate, costs.get(0));
        edges.add(new EdgeEntry(label, choices.stream().map(WritesSection::form).toList()));
      }
    }
    return new WritesSection(types, edges);
  }

  private static Write write(CallCost cost) {
    Map<String, List<Touch>> alike = new LinkedHashMap<>();
    cost.touches().stream()
        .sorted(Comparator.comparing(touch -> touch.isWrite() && touch.index() != null))
        .forEach(touch -> alike.computeIfAbsent(words(touch), k -> new ArrayList<>()).add(touch));
    List<Step> steps = new ArrayList<>();
    alike.forEach(
        (words, touches) -> {
          double rows = touches.stream().mapToDouble(Touch::rows).sum();
          steps.add(
              new Step(
                  words + (rows == 1 ? "" : " × " + Amounts.number(rows)),
                  touches.get(0).index() != null,
                  Amounts.number(touches.stream().mapToDouble(Touch::units).sum())));
        });
    return new Write(
        cost.operation().kind() == ApiOperation.Kind.CREATE,
        cost.operation().name(),
        new CodeSpan(cost.operation().call()),
        cost.request(),
        steps,
        Amounts.number(cost.readUnits()),
        Amounts.number(cost.writeUnits()));
  }

  private static String words(Touch touch) {
    return touch.index() != null && touch.isWrite()
        ? touch.index()
            + ": "
            + touch.action().label()
            + (touch.isFromTheStream() ? Touch.FROM_THE_STREAM : "")
        : touch.action().label() + " " + touch.what();
  }

  private static Form form(EdgeChoice choice) {
    return new Form(
        choice.chosen(),
        Amounts.counted(choice.rows(), "row")
            + (choice.entries() == 0 ? "" : " + " + choice.entries() + " in an index"),
        Amounts.number(choice.linkUnits()),
        Amounts.bytes(choice.bytes()));
  }
}
