package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.Upgrade;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * Reads the upgrades of one entity or edge.
 *
 * @param storedNames the attributes that the lock has chosen for the sources
 */
record UpgradeReader(
    ReadContext context,
    StructureReader structures,
    Fields fields,
    Map<String, String> storedNames) {

  List<Upgrade> read() {
    List<Upgrade> upgrades = new ArrayList<>();
    for (ReadContext.Placed placed : context.annotations(fields.type(), "UpgradedBy")) {
      for (TypeMirror named : placed.annotation().types("value")) {
        Conversion.read(named, placed.location(), context)
            .flatMap(conversion -> upgrade(conversion, placed.location()))
            .ifPresent(upgrades::add);
      }
    }
    upgrades.sort(Comparator.comparing(upgrade -> upgrade.converter().qualifiedName()));
    return upgrades;
  }

  private Optional<Upgrade> upgrade(Conversion conversion, Location location) {
    Consumer<String> refuse =
        reason ->
            context.report(
                ReadProblem.BAD_UPGRADE,
                location,
                conversion.converter(),
                fields.javaClass(),
                reason);
    Structure now =
        record(conversion.from(), refuse).flatMap(type -> now(type, refuse)).orElse(null);
    if (now == null) {
      return Optional.empty();
    }
    Set<String> shared = new HashSet<>();
    Structure before =
        record(conversion.to(), refuse)
            .flatMap(
                type -> structure(type, component -> former(component, type, now, shared, refuse)))
            .orElse(null);
    if (before == null) {
      return Optional.empty();
    }
    List<Field> own = now.fields().stream().map(this::own).toList();
    return Optional.of(
        new Upgrade(
            conversion.converter(),
            now,
            before,
            own.stream().filter(field -> shared.contains(field.name())).toList(),
            own.stream().filter(field -> !shared.contains(field.name())).toList(),
            before.fields().stream().filter(field -> !shared.contains(field.name())).toList(),
            location));
  }

  private Optional<TypeElement> record(TypeMirror named, Consumer<String> refuse) {
    TypeElement type = Classes.element(named).orElse(null);
    if (type == null || type.getKind() != ElementKind.RECORD) {
      refuse.accept(
          Classes.show(named)
              + " is not a record. Convert between two records, which name the fields as they are now and as they were stored");
      return Optional.empty();
    }
    context.deprecations().note(type);
    Optional<String> fault = Classes.whyNotInstantiable(type, context);
    fault.ifPresent(why -> refuse.accept(type.getSimpleName() + " cannot be built, as " + why));
    return fault.isPresent() ? Optional.empty() : Optional.of(type);
  }

  private Optional<Structure> now(TypeElement type, Consumer<String> refuse) {
    Consumer<String> refuseComponent =
        reason -> refuse.accept("in " + type.getSimpleName() + ", " + reason);
    return structure(
        type,
        component -> {
          Optional<Field> field =
              fields.projected(component, context.locate(component, type), refuseComponent);
          if (field.isPresent() && field.get().required() != own(field.get()).required()) {
            refuseComponent.accept(
                "its field '" + field.get() + "' must be required, as in " + fields.javaClass());
            return Optional.empty();
          }
          return field;
        });
  }

  /** Reads a component of the old form, and notes its name in {@code shared} if it is an input. */
  private Optional<Field> former(
      Property component,
      TypeElement type,
      Structure now,
      Set<String> shared,
      Consumer<String> refuse) {
    Location location = context.locate(component, type);
    Field current =
        now.field(component.name()).filter(field -> hasTypeOf(component, field)).orElse(null);
    if (current == null || component.has("Attribute")) {
      Optional<Field> source = structures.field(component, location, null, storedNames);
      if (current == null || source.filter(field -> isStoredAlike(field, current)).isEmpty()) {
        return source;
      }
    }
    shared.add(component.name());
    return fields.projected(component, location, refuse);
  }

  private static boolean hasTypeOf(Property component, Field field) {
    return component.typeLike(field).isPresent()
        && field.required() == (component.presence() == Field.Presence.REQUIRED);
  }

  private static boolean isStoredAlike(Field one, Field other) {
    return one.attribute().equals(other.attribute())
        && one.type().matches(other.type())
        && one.numberAsString() == other.numberAsString();
  }

  private Optional<Structure> structure(
      TypeElement type, Function<Property, Optional<Field>> field) {
    return Fields.all(Shape.ofRecord(type).properties(), field)
        .map(all -> new Structure(Classes.ref(type), all, all, context.locate(type, "")));
  }

  private Field own(Field component) {
    return fields.structure().field(component.name()).orElseThrow();
  }
}
