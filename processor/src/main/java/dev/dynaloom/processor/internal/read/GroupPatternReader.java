package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Reads the access patterns that are {@code of} an aggregate. */
record GroupPatternReader(ReadContext context, Fields fields) {
  private static final Pattern FIGURE =
      Pattern.compile(
          "(?<desc>desc\\s*\\(\\s*)?(?:count|sum\\s*\\(\\s*(?<summed>[^\\s()]+)\\s*\\))(?<end>\\s*\\))?");

  void checkNames() {
    List<String> names =
        context.annotations(fields.type(), "Aggregate").stream()
            .map(placed -> placed.annotation().string("name"))
            .toList();
    for (ReadContext.Placed placed : context.annotations(fields.type(), "AccessPattern")) {
      String of = placed.annotation().string("of");
      if (!of.isEmpty() && !names.contains(of)) {
        refuse(
            placed,
            fields.javaClass()
                + " has no @Aggregate named '"
                + of
                + "'"
                + Spelling.nearest(of, names).map(near -> ", but has '" + near + "'").orElse(""));
      }
    }
  }

  List<QueryPattern> over(String aggregate, List<Field> summed) {
    return context.annotations(fields.type(), "AccessPattern").stream()
        .filter(
            placed -> !aggregate.isEmpty() && placed.annotation().string("of").equals(aggregate))
        .flatMap(placed -> pattern(placed, summed).stream())
        .sorted(Comparator.comparing(QueryPattern::name))
        .toList();
  }

  private Optional<QueryPattern> pattern(ReadContext.Placed placed, List<Field> summed) {
    Mirror annotation = placed.annotation();
    Location location = placed.location();
    context.checkIdentifier(
        annotation.string("name"), "the name of a method", "@AccessPattern(name)", location);
    if (Stream.of("consistent", "local", "ownIndex", "scan").anyMatch(annotation::flag)
        || Stream.of("when", "index").anyMatch(option -> !annotation.string(option).isBlank())
        || annotation.types("returns").stream().anyMatch(type -> type.getKind() != TypeKind.VOID)) {
      refuse(
          placed,
          "with 'of' it takes only 'by', 'sortBy', 'shards' and 'acrossTenants'. The aggregate can have a 'when'");
      return Optional.empty();
    }
    boolean crosses = annotation.flag("acrossTenants");
    Optional<List<Part>> by =
        Fields.all(annotation.strings("by"), text -> part(text, summed, placed))
            .map(parts -> crosses ? parts : fields.ledByTenant(parts));
    Optional<List<Part>> sortBy =
        Fields.all(annotation.strings("sortBy"), text -> part(text, summed, placed));
    return by.flatMap(
        equal ->
            sortBy.map(
                sorted ->
                    new QueryPattern(
                        annotation.string("name"),
                        equal,
                        sorted,
                        null,
                        false,
                        annotation.number("shards"),
                        null,
                        false,
                        false,
                        false,
                        crosses,
                        null,
                        location)));
  }

  /** Here {@code count} is the figure, also where the type has a field of that name. */
  private Optional<Part> part(String text, List<Field> summed, ReadContext.Placed placed) {
    Matcher figure = FIGURE.matcher(text.strip());
    if (!figure.matches() || (figure.group("desc") == null) != (figure.group("end") == null)) {
      return fields.parts(List.of(text), placed.location()).map(parts -> parts.get(0));
    }
    String name = figure.group("summed");
    Field field = summed.stream().filter(each -> each.name().equals(name)).findFirst().orElse(null);
    if (name != null && field == null) {
      refuse(placed, "the aggregate keeps no sum of '" + name + "'. Add it to its 'sum'");
      return Optional.empty();
    }
    return Optional.of(
        new Part(
            AggregateRule.figure(field, placed.location()),
            figure.group("desc") == null
                ? List.of()
                : List.of(new Part.Call(Part.Function.DESC, 0))));
  }

  private void refuse(ReadContext.Placed placed, String reason) {
    context.report(
        ReadProblem.BAD_GROUP_PATTERN,
        placed.location(),
        placed.annotation().string("name"),
        reason);
  }
}
