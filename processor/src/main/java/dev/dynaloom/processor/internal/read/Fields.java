package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * The fields of one class, for annotations to refer to. A field that could not be read is still
 * known by name, so that each mention of it does not bring a second error.
 */
record Fields(
    TypeElement type, Structure structure, List<Property> properties, ReadContext context) {
  ClassRef javaClass() {
    return structure.javaClass();
  }

  List<Property> annotated(String annotation) {
    return properties.stream().filter(property -> property.has(annotation)).toList();
  }

  /** Empty if the type is shared, or the field could not be read. */
  Optional<Field> tenant() {
    return annotated("TenantField").stream().findFirst().flatMap(this::of);
  }

  /** Puts the tenant before the parts, unless they begin with it. */
  List<Part> ledByTenant(List<Part> parts) {
    Optional<Part> missing = tenant().map(Part::of).filter(tenant -> parts.indexOf(tenant) != 0);
    return Stream.concat(missing.stream(), parts.stream()).toList();
  }

  /** Empty if the property could not be read. */
  Optional<Field> of(Property property) {
    return structure.field(property.name());
  }

  Location locate(Property property) {
    return context.locate(property, type);
  }

  /** Looks a name up, and reports one that is unknown. */
  Optional<Field> find(String name, Location mention) {
    Optional<Field> field = structure.field(name);
    if (field.isEmpty()) {
      List<String> names = properties.stream().map(Property::name).toList();
      if (!names.contains(name)) {
        context.report(
            ReadProblem.UNKNOWN_FIELD, mention, javaClass(), name, Spelling.hint(name, names));
      }
    }
    return field;
  }

  /** Empty unless all are found. */
  Optional<List<Field>> findAll(List<String> names, Location mention) {
    return all(names, name -> find(name, mention));
  }

  /** Reads the entries of a {@code by} or {@code sortBy}. Empty unless all can be read. */
  Optional<List<Part>> parts(List<String> texts, Location mention) {
    return all(texts, text -> part(text.strip(), mention));
  }

  /** Applies {@code read} to every input, also after a failure, and gives all results or none. */
  static <A, B> Optional<List<B>> all(List<A> inputs, Function<A, Optional<B>> read) {
    List<B> results = new ArrayList<>();
    inputs.forEach(input -> read.apply(input).ifPresent(results::add));
    return results.size() == inputs.size() ? Optional.of(results) : Optional.empty();
  }

  private Optional<Part> part(String text, Location mention) {
    try {
      PartParser.Parsed parsed = PartParser.parse(text);
      Optional<Part> part =
          find(parsed.field(), mention).map(field -> new Part(field, parsed.calls()));
      if (part.isEmpty() || !part.get().has(Part.Function.EACH)) {
        return part;
      }
      Field set = part.get().field();
      if (!(set.type() instanceof FieldType.SetOf)) {
        throw new Refusal(
            " Only a Set can be in each, and '" + set + "' is " + set.type().javaType() + ".");
      }
      return Optional.of(new Part(set.member(), parsed.calls()));
    } catch (Refusal refusal) {
      context.report(ReadProblem.BAD_PART, mention, text, String.valueOf(refusal.getMessage()));
      return Optional.empty();
    }
  }

  /** The field as another record has it, which repeats some of these fields. */
  Optional<Field> projected(Property component, Location location, Consumer<String> refuse) {
    Field source = find(component.name(), location).orElse(null);
    if (source == null) {
      return Optional.empty();
    }
    if (Classes.parts(component.type()).anyMatch(part -> part.getKind() == TypeKind.ERROR)) {
      context.report(ReadProblem.UNRESOLVED, location, "The type of '" + component.name() + "'");
      return Optional.empty();
    }
    FieldType type = component.typeLike(source).orElse(null);
    if (type == null) {
      refuse.accept(
          "its field '"
              + source
              + "' must be "
              + source.type().javaType()
              + ", as in "
              + javaClass());
      return Optional.empty();
    }
    if (!source.required()
        && (component.presenceAs(type) == Field.Presence.REQUIRED
            || component.type().getKind().isPrimitive())) {
      refuse.accept(
          "its field '"
              + source
              + "' must be @Nullable or Optional, since it can be absent from "
              + javaClass());
      return Optional.empty();
    }
    return Optional.of(
        new Field(
            source.name(),
            source.attribute(),
            type,
            component.presenceAs(type),
            component.getter(),
            source.keyOnly(),
            source.numberAsString(),
            source.defaultValue(),
            source.restrictedTo(),
            location));
  }
}
