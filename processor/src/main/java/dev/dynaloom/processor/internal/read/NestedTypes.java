package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The records and classes that fields refer to. A reference only queues its class, so types can be
 * recursive and nested to any depth.
 */
final class NestedTypes {
  /** What only means something on a field of an entity or edge. */
  private static final List<String> ITEM_ANNOTATIONS =
      List.of(
          "Id",
          "TenantField",
          "From",
          "To",
          "Via",
          "Unique",
          "Version",
          "Copy",
          "References",
          "TotalOf",
          "Ttl",
          "CreatedAt",
          "UpdatedAt",
          "Restricted");

  private final ReadContext context;
  private final Set<TypeElement> seen = new HashSet<>();
  private final Deque<TypeElement> unread = new ArrayDeque<>();

  NestedTypes(ReadContext context) {
    this.context = context;
  }

  static boolean isSealedParent(TypeElement type) {
    return type.getModifiers().contains(Modifier.SEALED)
        && (type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT));
  }

  FieldType structure(TypeElement type) throws Refusal {
    if (type.getKind() != ElementKind.RECORD && !seen.contains(type)) {
      Diagnostics trial = new Diagnostics();
      boolean empty = Shape.of(type, context.reportingTo(trial)).properties().isEmpty();
      // The user cannot mend a library's class, so the fault is put to the field.
      if ((empty && !trial.hasErrors())
          || (trial.hasErrors() && context.locations().isCompiled(type))) {
        throw new Refusal(
            type.getSimpleName() + " has no fields that can be read and set. Give it a Converter");
      }
    }
    enqueue(type);
    return new FieldType.Nested(Classes.ref(type));
  }

  FieldType sealed(TypeElement type, Location location) throws Refusal {
    SortedMap<String, FieldType.Variant> variants = new TreeMap<>();
    addVariants(type, variants, location);
    return new FieldType.Sealed(Classes.ref(type), List.copyOf(variants.values()));
  }

  private void addVariants(
      TypeElement parent, SortedMap<String, FieldType.Variant> variants, Location location)
      throws Refusal {
    if (!parent.getTypeParameters().isEmpty() || parent.getPermittedSubclasses().isEmpty()) {
      throw new Refusal(
          "a sealed type needs subtypes, and cannot have type parameters. Give it a Converter");
    }
    for (TypeMirror permitted : parent.getPermittedSubclasses()) {
      TypeElement type = Classes.element(permitted).orElse(null);
      if (type == null) {
        context.report(ReadProblem.UNRESOLVED, location, "The type " + permitted);
        throw Refusal.alreadyReported();
      }
      if (isSealedParent(type)) {
        addVariants(type, variants, location);
      } else {
        addVariant(type, variants);
      }
    }
  }

  private void addVariant(TypeElement type, SortedMap<String, FieldType.Variant> variants)
      throws Refusal {
    Optional<String> fault = Shape.whyNone(type, context);
    if (fault.isPresent()) {
      throw new Refusal(
          "it permits "
              + type.getSimpleName()
              + ", which cannot be built, as "
              + fault.get()
              + ". Change that, or give the sealed type a Converter");
    }
    if (type.getKind() == ElementKind.CLASS && type.getModifiers().contains(Modifier.SEALED)) {
      throw new Refusal(
          "it permits "
              + type.getSimpleName()
              + ", which has subclasses of its own. Make that class abstract");
    }
    String name = type.getSimpleName().toString();
    String tag =
        context.annotations(type, "Variant").stream()
            .findFirst()
            .map(found -> found.annotation().stringOr("value", name))
            .orElse(name);
    FieldType.Variant variant = new FieldType.Variant(tag, Classes.ref(type));
    FieldType.Variant other = variants.put(tag, variant);
    if (other != null && !other.equals(variant)) {
      throw new Refusal(
          other.javaClass()
              + " and "
              + variant.javaClass()
              + " would both be stored as '"
              + tag
              + "'. Rename one with @Variant");
    }
    enqueue(type);
  }

  private void enqueue(TypeElement type) {
    if (seen.add(type)) {
      unread.add(type);
    }
  }

  /** A wrapper's component is no attribute, so only a converter means anything on it. */
  void checkWrapper(TypeElement type, Property component) {
    checkAnnotations(type, component);
    boolean storage =
        component
            .annotation("Attribute")
            .filter(found -> found.flag("keyOnly") || found.flag("asString"))
            .isPresent();
    if (storage || component.has("Default")) {
      context.report(
          ReadProblem.MISPLACED,
          context.locate(component, type),
          storage ? "Attribute" : "Default",
          type.getSimpleName()
              + " is stored as its one component. Move it to the fields of that type");
    }
  }

  /** Reports annotations that would be ignored. An entity that is also nested keeps its own. */
  private void checkAnnotations(TypeElement type, Property property) {
    if (Mirror.find(type, "Entity").isPresent() || Mirror.find(type, "Edge").isPresent()) {
      return;
    }
    for (String annotation : ITEM_ANNOTATIONS) {
      if (property.has(annotation)) {
        context.report(
            ReadProblem.MISPLACED,
            context.locate(property, type),
            annotation,
            type.getSimpleName()
                + " is stored inside another item. Move it to a field of the entity or edge");
      }
    }
  }

  /** Reads all that were referred to, and all that those refer to. */
  List<Structure> readAll(StructureReader reader) {
    List<Structure> structures = new ArrayList<>();
    while (!unread.isEmpty()) {
      TypeElement type = unread.remove();
      Fields fields = reader.read(type, Shape.of(type, context), "", null, Map.of());
      fields.properties().forEach(property -> checkAnnotations(type, property));
      structures.add(fields.structure());
    }
    structures.sort(Comparator.comparing(structure -> structure.javaClass().qualifiedName()));
    return structures;
  }
}
