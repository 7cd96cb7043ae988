package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Template;
import dev.dynaloom.processor.internal.model.TimeFormat;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns {@code @Keys} into placements. */
record HandMadeKeys(TableModel model, ItemType item) {

  /** The table's keys first, if they are hand-made. */
  List<Key> keys() {
    return item.keys().stream().map(this::key).toList();
  }

  private Key key(HandKeys keys) {
    Placement placement =
        new Placement(
            keys.index(), templates(keys.partition()), templates(keys.sort()), When.ALWAYS);
    return new Key(
        item.typeName(), RowLayout.Role.MAIN, placement, When.ALWAYS.toString(), List.of(), true);
  }

  private List<KeyTemplate> templates(List<Template> templates) {
    return templates.stream().map(this::template).toList();
  }

  /** Indexes that share an attribute must read it alike. */
  private KeyTemplate template(Template template) {
    List<Part> asked =
        item.keys().stream()
            .filter(
                keys ->
                    keys.templates().stream()
                        .anyMatch(t -> t.attribute().equals(template.attribute())))
            .flatMap(keys -> partsAskedOf(keys).stream())
            .toList();
    return new KeyTemplate(
        model.separator(), template.segments().stream().map(s -> part(s, asked)).toList());
  }

  private KeyPart part(Template.Segment segment, List<Part> asked) {
    if (!(segment instanceof Template.Placeholder placeholder)) {
      return new KeyPart.Literal(((Template.Literal) segment).text());
    }
    Field field = placeholder.field();
    String padding = placeholder.width() == 0 ? null : "0".repeat(placeholder.width());
    String pattern = placeholder.timePattern();
    return new KeyPart.Field(
        field.attribute(),
        item.keyTypeOf(field),
        Encoding.RAW,
        pattern == null ? Transform.NONE : bucket(field, pattern, asked),
        pattern == null ? padding : pattern);
  }

  /** A time that is written to the day stands for {@code day(at)}, if a pattern asks for that. */
  private Transform bucket(Field field, String pattern, List<Part> asked) {
    Transform written = TimeFormat.of(pattern).bucket();
    boolean isAsked =
        asked.stream()
            .anyMatch(
                part ->
                    part.field().equals(field)
                        && KeyFields.part(item, part).transform() == written);
    return isAsked ? written : Transform.NONE;
  }

  /** The parts of the patterns and collections that may come to read these keys. */
  private List<Part> partsAskedOf(HandKeys keys) {
    List<Part> asked = new ArrayList<>();
    for (QueryPattern pattern : item.patterns()) {
      if (!pattern.scan() && mayRead(keys, pattern.index(), pattern.by())) {
        asked.addAll(pattern.by());
        asked.addAll(pattern.sortBy());
      }
    }
    for (CollectionPattern collection : model.collections()) {
      for (CollectionPattern.Member member : collection.members()) {
        if (member.item().equals(item.javaClass())
            && mayRead(keys, collection.index(), member.by())) {
          asked.addAll(member.by());
          asked.addAll(member.sortBy());
        }
      }
    }
    return asked;
  }

  private static boolean mayRead(HandKeys keys, @Nullable String namedIndex, List<Part> by) {
    List<Field> given = by.stream().map(Part::field).toList();
    return namedIndex != null
        ? namedIndex.equals(keys.index())
        : keys.partition().stream()
            .flatMap(template -> template.placeholders().stream())
            .allMatch(placeholder -> given.contains(placeholder.field()));
  }
}
