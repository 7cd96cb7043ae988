package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.ParentLink;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.IdFields;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Entities, the edges between them, and the collections that read several together.
 *
 * @param narrow the same for a phone; null if the wide one fits, or nothing would
 */
public record Diagram(Drawing wide, @Nullable Drawing narrow, List<TypeEntry> types) {

  /** From this many boxes on, they show ids only. */
  private static final int CROWD = 20;

  private static final int PHONE_WIDTH = 350;

  /** The same in words. */
  public record TypeEntry(Label label, String description, CodeSpan id, String fields) {}

  /** Before layout. */
  record Link(String shape, Box source, Box target) {
    boolean touches(Box box) {
      return source.equals(box) || target.equals(box);
    }

    Box other(Box box) {
      return source.equals(box) ? target : source;
    }
  }

  static Diagram of(DesignUnderLoad design) {
    TableModel model = design.model();
    boolean brief = model.items().size() + model.collections().size() >= CROWD;
    Map<ClassRef, Box> items = new LinkedHashMap<>();
    model.entities().forEach(item -> items.put(item.javaClass(), Box.entity(design, item, brief)));
    model.edges().forEach(item -> items.put(item.javaClass(), Box.edge(design, item, brief)));
    Function<ClassRef, Box> box = type -> requireNonNull(items.get(type));
    List<Box> boxes = new ArrayList<>(items.values());
    List<Link> links = new ArrayList<>();
    for (ItemType item : model.edges()) {
      EdgeShape edge = requireNonNull(item.edge());
      Box middle = box.apply(item.javaClass());
      boolean loop = edge.from().node().equals(edge.to().node());
      links.add(new Link(loop ? "both" : "from", box.apply(edge.from().node()), middle));
      if (!loop) {
        links.add(new Link("to", middle, box.apply(edge.to().node())));
      }
      if (edge.via() != null) {
        links.add(new Link("via", middle, box.apply(edge.via().node())));
      }
    }
    for (CollectionPattern collection : model.collections()) {
      Box group = Box.collection(collection);
      boxes.add(group);
      collection.members().forEach(m -> links.add(new Link("member", group, box.apply(m.item()))));
    }
    for (ItemType item : model.items()) {
      item.parents().stream()
          .map(ParentLink::parent)
          .distinct()
          .forEach(
              parent ->
                  links.add(new Link("parent", box.apply(item.javaClass()), box.apply(parent))));
    }
    for (ItemType item : model.entities()) {
      referencedBy(model, item)
          .forEach(
              target ->
                  links.add(new Link("reference", box.apply(item.javaClass()), box.apply(target))));
    }
    List<TypeEntry> types =
        Stream.concat(model.entities().stream(), model.edges().stream())
            .map(item -> describe(design, item))
            .toList();
    Drawing wide = DiagramLayout.arrange(boxes, links);
    return new Diagram(
        wide,
        brief || wide.width() <= PHONE_WIDTH ? null : ColumnLayout.arrange(boxes, links),
        types);
  }

  /**
   * The entities whose ids it holds, apart from its parents and those that a collection joins it
   * to.
   */
  private static Stream<ClassRef> referencedBy(TableModel model, ItemType item) {
    Set<ClassRef> joined = new HashSet<>(Set.of(item.javaClass()));
    item.parents().forEach(link -> joined.add(link.parent()));
    model.collections().stream()
        .map(each -> each.members().stream().map(CollectionPattern.Member::item).toList())
        .filter(members -> members.contains(item.javaClass()))
        .forEach(joined::addAll);
    return item.fields().stream()
        .map(field -> IdFields.target(model, item, field))
        .filter(Objects::nonNull)
        .map(ItemType::javaClass)
        .filter(target -> !joined.contains(target));
  }

  /** Whether a small screen shows only a part of it. */
  public boolean isCrowded() {
    return narrow == null && wide.width() > PHONE_WIDTH;
  }

  /** The shapes that occur, for the legend. */
  public Map<String, Boolean> has() {
    return Stream.concat(
            wide.boxes().stream().map(placed -> placed.box().shape()),
            wide.lines().stream().map(Drawing.Line::shape))
        .distinct()
        .collect(Collectors.toMap(shape -> shape, shape -> true));
  }

  private static TypeEntry describe(DesignUnderLoad design, ItemType item) {
    EdgeShape edge = item.edge();
    Function<EdgeShape.End, String> node = end -> design.model().item(end.node()).typeName();
    String description =
        edge == null
            ? "entity"
            : "edge from "
                + node.apply(edge.from())
                + " to "
                + node.apply(edge.to())
                + (edge.via() == null ? "" : " via " + node.apply(edge.via()))
                + "; "
                + Box.storage(edge)
                + (edge.enforced() ? "" : "; not enforced");
    return new TypeEntry(
        Label.of(design, item.typeName()),
        description + Parentage.of(design.model(), item),
        new CodeSpan(item.ids().stream().map(Field::name).collect(Collectors.joining(", "))),
        item.fields().stream()
            .filter(field -> !item.ids().contains(field))
            .map(field -> field.name() + (field.required() ? "" : "?"))
            .collect(Collectors.joining(", ")));
  }
}
