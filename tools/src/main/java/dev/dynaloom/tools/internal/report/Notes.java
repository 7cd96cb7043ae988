package dev.dynaloom.tools.internal.report;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What may surprise in a sound model. None is a warning, which could fail a build. */
final class Notes {
  private static final int CONSTANTS_SHOWN = 6;

  private Notes() {}

  static List<String> of(TableModel model) {
    List<String> notes = new ArrayList<>();
    for (ItemType item : model.items()) {
      item.patterns()
          .forEach(
              p -> enumsByName(item.typeName() + "." + p.name(), p.sortBy()).forEach(notes::add));
    }
    for (CollectionPattern collection : model.collections()) {
      collection
          .members()
          .forEach(
              m -> enumsByName(collection.name() + "." + m.name(), m.sortBy()).forEach(notes::add));
    }
    return notes;
  }

  private static Stream<String> enumsByName(String pattern, List<Part> sortBy) {
    return sortBy.stream()
        .filter(part -> !part.has(Part.Function.ORDINAL))
        .flatMap(part -> enumByName(pattern, part));
  }

  private static Stream<String> enumByName(String pattern, Part part) {
    if (!(part.field().type().stored() instanceof FieldType.EnumOf type)) {
      return Stream.empty();
    }
    List<String> byName = type.declared().stream().sorted(Text::compare).toList();
    if (byName.equals(type.declared())) {
      return Stream.empty();
    }
    String shown =
        String.join(", ", byName.subList(0, Math.min(byName.size(), CONSTANTS_SHOWN)))
            + (byName.size() > CONSTANTS_SHOWN ? " and so on" : "");
    return Stream.of(
        "%s sorts %s by name: %s. For the order in which they are declared, sort by ordinal(%2$s)."
            .formatted(pattern, part, shown));
  }
}
