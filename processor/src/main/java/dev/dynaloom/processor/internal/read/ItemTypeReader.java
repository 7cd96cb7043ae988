package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.StoredNames;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.model.Versioning;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads entities and edges. Entities come first, since edges refer to them. */
record ItemTypeReader(
    ReadContext context,
    TableSchema schema,
    StructureReader structures,
    ListedItems members,
    StoredNames names) {
  /** What means something only on the class of an entity or edge itself. */
  static final List<String> TYPE_ANNOTATIONS =
      List.of("AccessPattern", "Aggregate", "Keys", "History", "AppendOnly", "UpgradedBy");

  /** Reads a class with the given annotation, Entity or Edge. Empty if its identity is faulty. */
  Optional<ItemType> read(TypeElement type, String kind) {
    ReadContext.Placed placed = context.annotations(type, kind).stream().findFirst().orElse(null);
    if (placed == null) {
      return Optional.empty();
    }
    Mirror annotation = placed.annotation();
    Location location = placed.location();
    Optional<String> fault = Shape.whyNone(type, context);
    if (fault.isPresent()) {
      context.report(ReadProblem.UNUSABLE_CLASS, location, type.getSimpleName(), fault.get());
      return Optional.empty();
    }
    String name = type.getSimpleName().toString();
    String typeName = annotation.stringOr("type", name);
    String accessor = annotation.stringOr("accessor", decapitalize(name));
    String keyClass = annotation.stringOr("keyClass", GeneratedNames.Suffix.KEY.after(name));
    context.checkIdentifier(accessor, "the name of a method", "@" + kind + "(accessor)", location);
    context.checkClassName(keyClass, "@" + kind + "(keyClass)", location);

    BeanKeys beanKeys = new BeanKeys(type, schema, context);
    Shape shape = beanKeys.applyTo(Shape.of(type, context));
    Fields fields =
        structures.read(
            type,
            shape,
            kind,
            schema.ttlAttribute(),
            names.fields().getOrDefault(typeName, Map.of()));
    boolean isEdge = kind.equals("Edge");
    checkPlacement(fields, isEdge);
    Classes.supertypes(type).forEach(this::checkSupertype);
    EdgeShape edge =
        isEdge ? new EdgeReader(context, members, fields).read(annotation).orElse(null) : null;
    List<String> implied = beanKeys.impliedIds(fields.properties());
    List<Field> ids = isEdge ? endFields(edge) : ids(fields, implied);
    if (only(fields, "TenantField") != null && (!ids.isEmpty() || isTenantRow(fields, isEdge))) {
      ids = Stream.concat(fields.tenant().stream(), ids.stream()).distinct().toList();
    }
    members.add(new ListedItems.Member(fields, accessor, ids));

    boolean sound = beanKeys.agreeWith(fields, ids);
    Versioning versioning = versioning(fields);
    PatternReader patterns = new PatternReader(context, schema, fields);
    Optional<List<HandKeys>> keys = new KeysReader(context, schema, fields).read(typeName, ids);
    ItemType item =
        new ItemType(
            fields.structure(),
            typeName,
            accessor,
            keyClass,
            ids,
            fields.tenant().orElse(null),
            edge,
            patterns.patterns(),
            patterns.uniques(),
            only(fields, "Version"),
            versioning,
            only(fields, "Ttl"),
            only(fields, "CreatedAt"),
            only(fields, "UpdatedAt"),
            retention(fields, isEdge),
            patterns.aggregates(),
            keys.orElse(List.of()),
            List.of(),
            List.of(),
            new UpgradeReader(
                    context, structures, fields, names.sources().getOrDefault(typeName, Map.of()))
                .read(),
            location);
    return !sound || ids.isEmpty() || keys.isEmpty() ? Optional.empty() : Optional.of(item);
  }

  /** OrderLine gives orderLine, SKU gives sku, and URLMap gives urlMap. */
  static String decapitalize(String name) {
    int capitals = 0;
    while (capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) {
      capitals++;
    }
    boolean startsNextWord =
        capitals > 1 && capitals < name.length() && Character.isLowerCase(name.charAt(capitals));
    int end = startsNextWord ? capitals - 1 : capitals;
    return name.substring(0, end).toLowerCase(Locale.ROOT) + name.substring(end);
  }

  private void checkPlacement(Fields fields, boolean isEdge) {
    for (String annotation : isEdge ? List.of("Id") : List.of("From", "To", "Via")) {
      for (Property property : fields.annotated(annotation)) {
        context.report(
            ReadProblem.MISPLACED,
            fields.locate(property),
            annotation,
            isEdge
                ? "an edge is identified by its ends. Remove it, or make "
                    + fields.javaClass()
                    + " an @Entity"
                : "it is for a field of an @Edge, and " + fields.javaClass() + " is an entity");
      }
    }
    for (Property property : fields.annotated("TenantField")) {
      if (property.has("Id")) {
        context.report(
            ReadProblem.MISPLACED,
            fields.locate(property),
            "Id",
            "a @TenantField leads the id already. Remove @Id");
      }
    }
    for (ReadContext.Placed collection : context.annotations(fields.type(), "ItemCollection")) {
      context.report(
          ReadProblem.MISPLACED,
          collection.location(),
          "ItemCollection",
          "move it to " + context.root().getSimpleName() + ", the table's root");
    }
  }

  /** Fields inherit their annotations, so a user may well expect these to be inherited too. */
  private void checkSupertype(TypeElement supertype) {
    if (Mirror.find(supertype, "Entity").isPresent()
        || Mirror.find(supertype, "Edge").isPresent()) {
      return;
    }
    for (String annotation : TYPE_ANNOTATIONS) {
      for (ReadContext.Placed placed : context.annotations(supertype, annotation)) {
        context.report(
            ReadProblem.MISPLACED,
            placed.location(),
            annotation,
            "it is not inherited. Move it to each entity or edge that it is about");
      }
    }
  }

  private static List<Field> endFields(@Nullable EdgeShape edge) {
    return edge == null
        ? List.of()
        : edge.ends().stream().flatMap(end -> end.fields().stream()).toList();
  }

  private static boolean isTenantRow(Fields fields, boolean isEdge) {
    return !isEdge && fields.annotated("Id").isEmpty();
  }

  private Versioning versioning(Fields fields) {
    Versioning versioning =
        fields.annotated("Version").stream()
            .findFirst()
            .map(Enhanced::versioning)
            .orElse(Versioning.FROM_ONE);
    if (!versioning.equals(Versioning.FROM_ONE)) {
      for (ReadContext.Placed history : context.annotations(fields.type(), "History")) {
        context.report(
            ReadProblem.MISPLACED,
            history.location(),
            "History",
            "its versions are numbered 1, 2, 3. Remove startAt and incrementBy from @DynamoDbVersionAttribute");
      }
    }
    return versioning;
  }

  private List<Field> ids(Fields fields, List<String> implied) {
    if (!implied.isEmpty()) {
      // A name that is unknown is reported with its template.
      return Fields.all(implied, fields.structure()::field).orElse(List.of());
    }
    List<Property> ids = new ArrayList<>(fields.annotated("Id"));
    Location location = fields.structure().location();
    boolean foreign =
        fields.properties().stream()
            .flatMap(property -> property.carriers().stream())
            .anyMatch(carrier -> Mirror.anyNamed(carrier.getAnnotationMirrors(), "Id"));
    if (ids.isEmpty() && (foreign || fields.annotated("TenantField").isEmpty())) {
      context.report(
          ReadProblem.NO_ID,
          location,
          fields.javaClass(),
          foreign ? " The @Id that it has is another library's: import dev.dynaloom.Id." : "");
    }
    ids.sort(Comparator.comparingInt(ItemTypeReader::position));
    boolean unnumbered = ids.stream().allMatch(id -> position(id) == 0);
    boolean numbered = IntStream.range(0, ids.size()).allMatch(i -> position(ids.get(i)) == i + 1);
    if (!numbered
        && !(unnumbered && (ids.size() == 1 || fields.type().getKind() == ElementKind.RECORD))) {
      context.report(ReadProblem.ID_ORDER, location, fields.javaClass(), ids.size());
    }
    return Fields.all(ids, fields::of).orElse(List.of());
  }

  private static int position(Property id) {
    return id.annotation("Id").orElseThrow().number("value");
  }

  private @Nullable Field only(Fields fields, String annotation) {
    List<Property> all = fields.annotated(annotation);
    all.stream()
        .skip(1)
        .forEach(
            extra ->
                context.report(
                    ReadProblem.MISPLACED,
                    fields.locate(extra),
                    annotation,
                    "only one field can have it, and '" + all.get(0).name() + "' does"));
    return all.isEmpty() ? null : fields.of(all.get(0)).orElse(null);
  }

  private ItemType.Retention retention(Fields fields, boolean isEdge) {
    boolean appendOnly = Mirror.find(fields.type(), "AppendOnly").isPresent();
    ReadContext.Placed history =
        context.annotations(fields.type(), "History").stream().findFirst().orElse(null);
    if (history == null) {
      return appendOnly ? ItemType.Retention.APPEND_ONLY : ItemType.Retention.LATEST;
    }
    Consumer<String> refuse =
        reason -> context.report(ReadProblem.MISPLACED, history.location(), "History", reason);
    if (isEdge) {
      refuse.accept("only an entity can keep a history");
    } else if (appendOnly) {
      refuse.accept("an @AppendOnly item never gets a second version. Remove one of the two");
    } else if (fields.annotated("Version").isEmpty()) {
      refuse.accept("nothing numbers the versions. Add a field such as '@Version long version'");
    }
    return history.annotation().flag("drafts")
        ? ItemType.Retention.HISTORY_WITH_DRAFTS
        : ItemType.Retention.HISTORY;
  }
}
