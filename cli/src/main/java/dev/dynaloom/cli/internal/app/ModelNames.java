package dev.dynaloom.cli.internal.app;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.runtime.internal.schema.Schema;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Looks up the names that users type. */
public record ModelNames(Schema schema) {
  /** By its stored name, or else by its class's. */
  public Optional<ValueType> findType(String name) {
    List<ValueType> all = types();
    List<ValueType> ofClass = all.stream().filter(type -> type.className().equals(name)).toList();
    return all.stream()
        .filter(type -> type.name().equals(name))
        .findFirst()
        .or(() -> ofClass.size() == 1 ? Optional.of(ofClass.get(0)) : Optional.empty());
  }

  public ValueType type(String name) {
    return findType(name)
        .orElseThrow(() -> missing("type", name, types().stream().map(ValueType::name).toList()));
  }

  public List<ValueType> types() {
    return schema.layout().types().stream()
        .map(type -> new ValueType(schema.binding(type.name())))
        .toList();
  }

  /** By its name in the report, in which a class's name may stand for the type's. */
  public Optional<PatternLayout> findPattern(String name) {
    int dot = name.lastIndexOf('.');
    String stored =
        dot < 0
            ? name
            : findType(name.substring(0, dot))
                .map(type -> type.name() + name.substring(dot))
                .orElse(name);
    return schema.layout().allPatterns().stream()
        .filter(pattern -> pattern.name().equals(stored))
        .findFirst();
  }

  public PatternLayout pattern(String name) {
    return findPattern(name)
        .orElseThrow(
            () ->
                missing(
                    "pattern",
                    name,
                    schema.layout().allPatterns().stream().map(PatternLayout::name).toList()));
  }

  /** The types whose values a pattern returns, or counts. */
  public List<ValueType> typesOf(PatternLayout pattern) {
    Layout layout = schema.layout();
    return pattern.kinds().stream()
        .map(
            kind ->
                layout
                    .aggregate(kind)
                    .map(AggregateLayout::source)
                    .orElseGet(() -> layout.ownerOf(kind).name()))
        .distinct()
        .map(this::type)
        .toList();
  }

  public boolean hasTenants() {
    return schema.layout().types().stream().anyMatch(type -> type.tenant() != null);
  }

  /** The stored form of a tenant's id. */
  public AttributeValue tenant(String id) {
    for (ValueType type : types()) {
      String attribute = type.layout().tenant();
      if (attribute != null) {
        return KeyArguments.of(type.field(attribute).orElseThrow(), id);
      }
    }
    throw new CommandFailure(
        "Table "
            + schema.layout().table()
            + " has no tenants: none of its types has a @TenantField.");
  }

  private IllegalArgumentException missing(String what, String name, List<String> known) {
    return new IllegalArgumentException(
        "Table "
            + schema.layout().table()
            + " has no "
            + what
            + " '"
            + name
            + "'."
            + Spelling.hint(name, known));
  }
}
