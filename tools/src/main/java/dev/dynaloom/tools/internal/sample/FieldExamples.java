package dev.dynaloom.tools.internal.sample;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.operation.IdFields;
import dev.dynaloom.tools.internal.value.ScalarExamples;
import dev.dynaloom.tools.internal.value.StoredForm;
import dev.dynaloom.tools.internal.value.Value;
import dev.dynaloom.tools.internal.workload.Workload;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes up field values. Fields that stand for the same thing, such as an order's id and its lines'
 * {@code orderId}, get the same values, so that the samples share partitions as real data would.
 */
public final class FieldExamples {
  /** Far enough ahead that a sample is not expired when someone loads it. */
  private static final Instant EXPIRY = Instant.parse("2100-01-01T00:00:00Z");

  private static final int MAX_NESTING = 3;
  private static final int QUARTER_HOURS_A_DAY = 96;

  private final TableModel model;
  private final Map<String, String> sameAs = new HashMap<>();
  private final Map<Domain, List<Value>> givenIds = new HashMap<>();

  private record Domain(String name, FieldType type, boolean asString) {}

  public FieldExamples(TableModel model, Workload workload) {
    this.model = model;
    joinTenants();
    model.edges().forEach(this::joinEnds);
    model.entities().forEach(this::joinReferences);
    model.collections().forEach(this::joinMembers);
    for (ItemType item : model.entities()) {
      List<Workload.Sample> samples = workload.data(item.typeName()).samples();
      requireNonNullElse(samples, List.<Workload.Sample>of())
          .forEach(sample -> rememberIds(item, sample));
    }
  }

  /** Each ordinal gives another value, as far as the type has that many. */
  public Value of(ItemType item, Field field, int ordinal) {
    if (field.equals(item.version())) {
      return Value.number(1);
    }
    if (field.equals(item.ttl())) {
      return Value.number(EXPIRY.getEpochSecond() + ordinal);
    }
    for (HandKeys keys : item.keys()) {
      List<String> patterns =
          keys.templates().stream()
              .flatMap(template -> template.placeholders().stream())
              .filter(placeholder -> placeholder.field().equals(field))
              .flatMap(placeholder -> Stream.ofNullable(placeholder.timePattern()))
              .toList();
      if (!patterns.isEmpty()) {
        return inKeyFormat(field, String.join("|", patterns), ordinal);
      }
    }
    Domain domain = domain(item, field);
    List<Value> given = givenIds.getOrDefault(domain, List.of());
    return ordinal < given.size() ? given.get(ordinal) : of(field, domain.name(), ordinal, 0);
  }

  /** For a field of a record that is inside an item. */
  Value ofNested(Field field, int ordinal) {
    return of(field, field.name(), ordinal, 1);
  }

  /** A time no finer than its hand-made key, which would otherwise refuse it. */
  private Value inKeyFormat(Field field, String pattern, int ordinal) {
    Value time = of(field, field.name(), ordinal * QUARTER_HOURS_A_DAY, 0);
    ScalarType type = field.type().keyType().orElseThrow();
    KeyTemplate key =
        new KeyTemplate(
            model.separator(),
            List.of(new KeyPart.Field("time", type, Encoding.RAW, Transform.NONE, pattern)));
    Map<String, String> kept = key.match(requireNonNull(key.render(name -> time.display())));
    return kept == null ? time : Value.string(kept.getOrDefault("time", time.display()));
  }

  private Value of(Field field, String name, int ordinal, int depth) {
    if (field.type().stored() instanceof FieldType.ScalarOf type) {
      String text = ScalarExamples.of(type.scalar(), name, ordinal);
      return StoredForm.of(field, type, text, false);
    }
    return of(field.type(), name, ordinal, depth);
  }

  private Value of(FieldType declared, String name, int ordinal, int depth) {
    FieldType type = declared.stored();
    boolean empty = depth >= MAX_NESTING;
    if (type instanceof FieldType.ScalarOf of) {
      return StoredForm.of(of, ScalarExamples.of(of.scalar(), name, ordinal));
    }
    if (type instanceof FieldType.EnumOf enumeration) {
      List<String> constants = enumeration.constants();
      return Value.string(constants.isEmpty() ? name : constants.get(ordinal % constants.size()));
    }
    if (type instanceof FieldType.ListOf list) {
      return new Value.ListOf(
          empty ? List.of() : List.of(of(list.element(), name, ordinal, depth + 1)));
    }
    if (type instanceof FieldType.SetOf set) {
      return StoredForm.set(List.of(of(set.element(), name, ordinal, depth + 1)));
    }
    if (type instanceof FieldType.MapOf map) {
      String key = of(map.key(), "key", 0, depth).display();
      return new Value.MapOf(
          empty ? Map.of() : Map.of(key, of(map.value(), name, ordinal, depth + 1)));
    }
    if (type instanceof FieldType.Nested nested) {
      return new Value.MapOf(fields(nested.javaClass(), ordinal, depth + 1));
    }
    List<FieldType.Variant> variants = ((FieldType.Sealed) type).variants();
    // Going round the variants lets a type that contains itself reach one that does not.
    FieldType.Variant variant = variants.get((ordinal + depth) % variants.size());
    Map<String, Value> entries = fields(variant.javaClass(), ordinal, depth + 1);
    entries.put(StoredForm.VARIANT, Value.string(variant.tag()));
    return new Value.MapOf(entries);
  }

  private Map<String, Value> fields(ClassRef type, int ordinal, int depth) {
    Map<String, Value> entries = new LinkedHashMap<>();
    for (Field field : model.structure(type).fields()) {
      if (depth < (field.required() ? 2 * MAX_NESTING : 2)) {
        entries.put(field.attribute(), of(field, field.name(), ordinal, depth));
      }
    }
    return entries;
  }

  private void joinTenants() {
    List<ItemType> owned = model.entities().stream().filter(item -> item.tenant() != null).toList();
    for (ItemType item : owned) {
      join(name(item, item.ids().get(0)), name(owned.get(0), owned.get(0).ids().get(0)));
    }
  }

  private void joinEnds(ItemType edge) {
    for (EdgeShape.End end : requireNonNull(edge.edge()).ends()) {
      ItemType node = model.item(end.node());
      for (int i = 0; i < end.fields().size(); i++) {
        join(name(edge, end.fields().get(i)), name(node, node.ids().get(i)));
      }
    }
  }

  private void joinReferences(ItemType item) {
    for (Field field : item.fields()) {
      ItemType target = IdFields.target(model, item, field);
      if (target != null) {
        join(name(item, field), name(target, target.ids().get(0)));
      }
    }
  }

  private void joinMembers(CollectionPattern collection) {
    CollectionPattern.Member first = collection.members().get(0);
    for (CollectionPattern.Member member : collection.members()) {
      for (int i = 0; i < member.by().size(); i++) {
        join(
            name(model.item(member.item()), member.by().get(i).field()),
            name(model.item(first.item()), first.by().get(i).field()));
      }
    }
  }

  private void join(String name, String other) {
    if (!name.equals(other)) {
      sameAs.put(name, other);
    }
  }

  private void rememberIds(ItemType item, Workload.Sample sample) {
    for (Field id : item.ids()) {
      Value value = sample.attributes().get(id.attribute());
      List<Value> known = givenIds.computeIfAbsent(domain(item, id), key -> new ArrayList<>());
      if (value != null && !known.contains(value)) {
        known.add(value);
      }
    }
  }

  private Domain domain(ItemType item, Field field) {
    FieldType type = field.type().stored();
    return new Domain(
        name(item, field),
        type instanceof FieldType.ScalarOf of ? of.asPrimitive(false) : type,
        field.numberAsString());
  }

  private String name(ItemType item, Field field) {
    String name = field.name();
    if (name.equals("id")) {
      name = item.accessor() + "Id";
    } else if (item.edge() != null && item.ids().contains(field)) {
      // Two edges may both call an end "from", and mean different nodes.
      name = item.typeName() + "." + name;
    }
    while (sameAs.containsKey(name)) {
      name = sameAs.get(name);
    }
    return name;
  }

  /**
   * What an unfinished upgrade stores beside the fields. Only the user's converter could give the
   * real old form, so this one is made up.
   */
  public Map<String, Value> oldForm(ItemType item, UpgradeLayout upgrade, int ordinal) {
    Map<String, Value> attributes = new LinkedHashMap<>();
    item.sources().stream()
        .filter(source -> upgrade.sources().contains(source.attribute()))
        .forEach(source -> attributes.put(source.attribute(), of(item, source, ordinal)));
    attributes.put(
        upgrade.digest(),
        Value.string(String.format(Locale.ROOT, "sampleDigestOfTheRow%04d", ordinal)));
    return attributes;
  }
}
