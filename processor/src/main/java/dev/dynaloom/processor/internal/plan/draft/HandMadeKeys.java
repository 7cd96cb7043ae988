package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Template;
import dev.dynaloom.processor.internal.model.TimeFormat;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.List;
import java.util.stream.Stream;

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
    return templates.stream()
        .map(
            t -> new KeyTemplate(model.separator(), t.segments().stream().map(this::part).toList()))
        .toList();
  }

  private KeyPart part(Template.Segment segment) {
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
        pattern == null ? Transform.NONE : bucket(field, pattern),
        pattern == null ? padding : pattern);
  }

  /** A time that is written to the day stands for {@code day(at)}, if a pattern asks for that. */
  private Transform bucket(Field field, String pattern) {
    Transform written = TimeFormat.of(pattern).bucket();
    boolean asked =
        askedParts()
            .anyMatch(
                part ->
                    part.field().equals(field)
                        && KeyFields.part(item, part).transform() == written);
    return asked ? written : Transform.NONE;
  }

  private Stream<Part> askedParts() {
    Stream<List<Part>> own = item.patterns().stream().flatMap(p -> Stream.of(p.by(), p.sortBy()));
    Stream<List<Part>> shared =
        model.collections().stream()
            .flatMap(collection -> collection.members().stream())
            .filter(member -> member.item().equals(item.javaClass()))
            .flatMap(member -> Stream.of(member.by(), member.sortBy()));
    return Stream.concat(own, shared).flatMap(List::stream);
  }
}
