package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.List;

/**
 * One box of the diagram.
 *
 * @param shape {@code entity}, {@code edge} or {@code collection}
 * @param note a line under the title, or empty
 */
public record Box(String shape, Label label, String note, List<Member> members) {
  static final int LINE = 17;
  static final int TITLE = 28;

  private static final int MOST_FIELDS = 8;
  private static final int MOST_CHARACTERS = 34;

  /** Widths of a character, generous because the reader's fonts are unknown. */
  private static final double TITLE_CHARACTER = 9.5;

  private static final double CHARACTER = 6.9;

  /** A field, with its distance from the top of the box. */
  public record Member(String name, String type, boolean id, int y) {}

  static Box entity(DesignUnderLoad design, ItemType item, boolean brief) {
    Label label = Label.of(design, item.typeName());
    return new Box("entity", label, "", members(item, brief ? item.ids() : item.fields(), 0));
  }

  static Box edge(DesignUnderLoad design, ItemType item, boolean brief) {
    List<Field> own = item.fields().stream().filter(field -> !item.ids().contains(field)).toList();
    return new Box(
        "edge",
        Label.of(design, item.typeName()),
        storage(requireNonNull(item.edge())),
        members(item, brief ? List.of() : own, 1));
  }

  static Box collection(CollectionPattern collection) {
    String note = shorten("by " + String.join(", ", collection.by()));
    return new Box("collection", new Label(collection.name(), null), note, List.of());
  }

  static String storage(EdgeShape edge) {
    if (edge.mirrored()) {
      return edge.symmetric() ? "mirrored, symmetric" : "mirrored";
    }
    return edge.reverse() ? "reversed by index" : "one way";
  }

  public int width() {
    double widest = Math.max(label.name().length() * TITLE_CHARACTER, note.length() * CHARACTER);
    for (Member member : members) {
      widest = Math.max(widest, (member.name().length() + member.type().length() + 2) * CHARACTER);
    }
    return Math.max(96, (int) widest + 22);
  }

  public int height() {
    return TITLE + LINE * (members.size() + (note.isEmpty() ? 0 : 1)) + 9;
  }

  public boolean hasNote() {
    return !note.isEmpty();
  }

  private static List<Member> members(ItemType item, List<Field> fields, int linesAbove) {
    List<Member> members = new ArrayList<>();
    for (Field field : fields) {
      int y = TITLE + LINE * (linesAbove + members.size() + 1);
      if (members.size() == MOST_FIELDS - 1 && fields.size() > MOST_FIELDS) {
        members.add(new Member("", (fields.size() - members.size()) + " more", false, y));
        break;
      }
      String type = field.type().javaType().toString().replaceAll("\\w+\\.", "");
      type += field.required() ? "" : "?";
      members.add(new Member(shorten(field.name()), shorten(type), item.ids().contains(field), y));
    }
    return members;
  }

  private static String shorten(String text) {
    return text.length() <= MOST_CHARACTERS ? text : text.substring(0, MOST_CHARACTERS - 1) + "…";
  }
}
