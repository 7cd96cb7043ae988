package dev.dynaloom.processor.internal.read;

import dev.dynaloom.internal.Release;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.StoredNames;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads one table, starting from its root. */
public final class ModelReader {
  private final ReadContext context;
  private final ListedItems members;
  private final StoredNames names;

  private ModelReader(ReadContext context, StoredNames names) {
    this.names = names;
    this.context = context;
    this.members = new ListedItems(context);
  }

  /**
   * Reads the table of a class annotated with {@code @Table}. If errors are reported, the model
   * lacks the faulty parts: it can be checked, but not planned. It is empty if the root itself is
   * faulty.
   */
  public static Optional<TableModel> read(
      TypeElement root,
      ProcessingEnvironment environment,
      Locations locations,
      Diagnostics diagnostics) {
    return read(root, environment, locations, diagnostics, StoredNames.NONE);
  }

  /** Reads the table with the attribute names that its lock has chosen. */
  public static Optional<TableModel> read(
      TypeElement root,
      ProcessingEnvironment environment,
      Locations locations,
      Diagnostics diagnostics,
      StoredNames names) {
    ReadContext context = ReadContext.of(root, environment, locations, diagnostics);
    return context.annotations(root, "Table").stream()
        .findFirst()
        .map(table -> new ModelReader(context, names).table(table.annotation(), table.location()));
  }

  /** Whether a name could not be resolved. Another processor may yet generate it. */
  public static boolean isIncomplete(Diagnostics diagnostics) {
    return diagnostics.all().stream()
        .anyMatch(each -> each.code().equals(ReadProblem.UNRESOLVED.code()));
  }

  private TableModel table(Mirror table, Location location) {
    checkRoot(location);
    runtimeVersion()
        .filter(version -> !version.equals(Release.VERSION))
        .ifPresent(
            version ->
                context.report(ReadProblem.OTHER_RUNTIME, location, Release.VERSION, version));
    List<Conversion> converters = converters(table, location);
    List<TypeElement> entities = listed(table, "entities", "Entity", "Edge", location);
    List<TypeElement> edges = listed(table, "edges", "Edge", "Entity", location);
    List<Fields> beans = beans(Stream.concat(entities.stream(), edges.stream()), converters);
    TableSchema schema =
        BeanSchema.complete(table, SchemaReader.read(table, location), beans, location, context);
    NestedTypes nested = new NestedTypes(context);
    StructureReader structures =
        new StructureReader(context, new TypeReader(context, converters, nested));
    ItemTypeReader reader = new ItemTypeReader(context, schema, structures, members, names);
    if (table.types("entities").isEmpty() && table.types("edges").isEmpty()) {
      context.report(
          ReadProblem.BAD_ROOT,
          location,
          context.root().getSimpleName(),
          "it lists no entities. Name them in 'entities'");
    }
    List<ItemType> items = new ArrayList<>();
    entities.forEach(type -> reader.read(type, "Entity").ifPresent(items::add));
    edges.forEach(type -> reader.read(type, "Edge").ifPresent(items::add));
    items.replaceAll(item -> new ParentReader(context, schema, members, item).read());
    items.sort(Comparator.comparing(ItemType::typeName));

    boolean stream =
        table.flag("stream")
            || items.stream()
                .anyMatch(item -> !item.aggregates().isEmpty() || item.copiesEventually());
    return new TableModel(
        table.string("name"),
        Classes.ref(context.root()),
        table.character("separator"),
        table.flag("predicateCatalog"),
        stream,
        schema,
        items,
        new CollectionReader(context, schema, members).read(),
        nested.readAll(structures),
        context.deprecations().found(),
        location);
  }

  /** A first look, for the table's keys. Faults are reported when the beans are read with those. */
  private List<Fields> beans(Stream<TypeElement> types, List<Conversion> converters) {
    ReadContext quiet = context.reportingTo(new Diagnostics());
    StructureReader reader =
        new StructureReader(quiet, new TypeReader(quiet, converters, new NestedTypes(quiet)));
    return types
        .filter(type -> Enhanced.reads(type, quiet) && Shape.whyNone(type, quiet).isEmpty())
        .map(type -> reader.read(type, Shape.of(type, quiet), "", null, Map.of()))
        .toList();
  }

  /** Empty if no runtime is on the class path, which the compiler reports by itself. */
  private Optional<Object> runtimeVersion() {
    TypeElement stated = context.elements().getTypeElement(GeneratedNames.RUNTIME_VERSION);
    if (stated == null) {
      return Optional.ofNullable(
              context.elements().getTypeElement("dev.dynaloom.runtime.DynaloomTable"))
          .map(older -> Release.FIRST + " (the first release)");
    }
    return ElementFilter.fieldsIn(stated.getEnclosedElements()).stream()
        .filter(field -> field.getSimpleName().contentEquals("VERSION"))
        .findFirst()
        .map(VariableElement::getConstantValue);
  }

  private void checkRoot(Location location) {
    TypeElement root = context.root();
    context.checkSuppressions(root);
    if (root.getKind() != ElementKind.INTERFACE) {
      context.report(
          ReadProblem.BAD_ROOT,
          location,
          root.getSimpleName(),
          "it is not an interface. Put @Table on an empty interface that lists the entities");
      return;
    }
    for (String annotation : ItemTypeReader.TYPE_ANNOTATIONS) {
      for (ReadContext.Placed placed : context.annotations(root, annotation)) {
        context.report(
            ReadProblem.MISPLACED,
            placed.location(),
            annotation,
            "move it to the entity or edge that it is about");
      }
    }
  }

  private List<Conversion> converters(Mirror table, Location location) {
    List<Conversion> conversions = new ArrayList<>();
    for (TypeMirror named : table.types("converters")) {
      Conversion.read(named, location, context)
          .ifPresent(
              conversion -> {
                Optional<Conversion> rival =
                    conversions.stream()
                        .filter(other -> other.appliesTo(conversion.from(), context))
                        .findFirst();
                if (rival.isPresent()) {
                  context.report(
                      ReadProblem.BAD_CONVERTER,
                      location,
                      conversion.converter(),
                      rival.get().converter()
                          + " already converts "
                          + Classes.show(conversion.from())
                          + " in this table. Name one of them on its fields instead");
                } else {
                  conversions.add(conversion);
                }
              });
    }
    return conversions;
  }

  /** The classes in one of the table's lists that have the annotation that it calls for. */
  private List<TypeElement> listed(
      Mirror table, String list, String wanted, String other, Location location) {
    List<TypeElement> found = new ArrayList<>();
    for (TypeMirror named : table.types(list)) {
      Consumer<String> refuse =
          reason ->
              context.report(ReadProblem.NOT_LISTABLE, location, Classes.show(named), list, reason);
      TypeElement type = Classes.element(named).orElse(null);
      if (type == null) {
        refuse.accept("is not a record or class");
      } else if (!members.list(type)) {
        refuse.accept("is listed twice. Remove one");
      } else if (Mirror.find(type, other).isPresent()) {
        refuse.accept(
            Mirror.find(type, wanted).isPresent()
                ? "is both an @Entity and an @Edge. Remove one annotation"
                : "is an @" + other + ". Move it to the other list");
      } else if (Mirror.find(type, wanted).isEmpty()) {
        refuse.accept("lacks the annotation dev.dynaloom." + wanted + ". Add it");
      } else {
        found.add(type);
      }
    }
    found.sort(Comparator.comparing(type -> type.getQualifiedName().toString()));
    return found;
  }
}
