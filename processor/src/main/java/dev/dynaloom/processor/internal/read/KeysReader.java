package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.model.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the hand-made keys of one entity or edge. It first finds what the item writes into each key
 * attribute; DynamoDB then puts the item in every index whose attributes are all written.
 */
final class KeysReader {
  private final ReadContext context;
  private final TableSchema schema;
  private final Fields fields;
  private final Map<String, Template> written = new HashMap<>();
  private final Set<Target> overlapping = new HashSet<>();
  private boolean faulty;

  KeysReader(ReadContext context, TableSchema schema, Fields fields) {
    this.context = context;
    this.schema = schema;
    this.fields = fields;
  }

  /** The key attributes of the table, for a null name, or of an index. */
  private record Target(@Nullable String index, List<String> partition, List<String> sort) {
    @Override
    public String toString() {
      return index == null ? "the table" : "index " + index;
    }
  }

  /** Empty if a fault was reported. */
  Optional<List<HandKeys>> read(String typeName, List<Field> ids) {
    Target table =
        new Target(
            null, List.of(schema.partitionKey()), Stream.ofNullable(schema.sortKey()).toList());
    List<Target> targets = new ArrayList<>(List.of(table));
    schema
        .indexes()
        .forEach(
            index -> targets.add(new Target(index.name(), index.partitionKey(), index.sortKey())));
    addOwnAttributes(typeName);
    Map<Target, Location> declared = readAnnotations(targets);
    boolean idsAreKeys =
        ids.stream()
            .filter(id -> !id.keyOnly())
            .map(Field::attribute)
            .toList()
            .containsAll(schema.primaryKey());
    if (!declared.containsKey(table) && !idsAreKeys) {
      leaveTableKeysToPlanner(declared);
    }
    List<HandKeys> keys = new ArrayList<>();
    for (Target target : targets) {
      keys(target, declared.get(target)).ifPresent(keys::add);
    }
    return faulty ? Optional.empty() : Optional.of(keys);
  }

  /** A key attribute can be one that every row of the type has anyway. */
  private void addOwnAttributes(String typeName) {
    BiConsumer<String, Template.Segment> add =
        (attribute, value) -> written.put(attribute, new Template(attribute, List.of(value)));
    for (Field field : fields.structure().fields()) {
      if (!field.keyOnly()) {
        add.accept(field.attribute(), new Template.Placeholder(field, 0, null));
      }
    }
    if (schema.typeAttribute() != null) {
      add.accept(schema.typeAttribute(), new Template.Literal(typeName));
    }
  }

  private Map<Target, Location> readAnnotations(List<Target> targets) {
    Map<Target, Location> declared = new LinkedHashMap<>();
    List<ReadContext.Placed> annotations = context.annotations(fields.type(), "Keys");
    faulty = annotations.size() < Mirror.findAll(fields.type(), "Keys").size();
    for (ReadContext.Placed placed : annotations) {
      Mirror annotation = placed.annotation();
      String index = SchemaReader.index(annotation, schema, placed.location(), context);
      if (!Objects.equals(index, annotation.stringOrNull("index"))) {
        faulty = true;
        continue;
      }
      Target target =
          targets.stream()
              .filter(each -> Objects.equals(each.index(), index))
              .findFirst()
              .orElseThrow();
      if (declared.putIfAbsent(target, placed.location()) != null) {
        fault(target, placed.location(), "there are two @Keys for it. Remove one");
        continue;
      }
      if (annotation.flag("overlapping")) {
        overlapping.add(target);
      }
      templates(target, "partition", target.partition(), placed);
      templates(target, "sort", target.sort(), placed);
    }
    return declared;
  }

  private void templates(
      Target target, String member, List<String> attributes, ReadContext.Placed placed) {
    List<String> texts = placed.annotation().strings(member);
    Location location = placed.location();
    if (!texts.isEmpty() && texts.size() != attributes.size()) {
      fault(
          target,
          location,
          attributes.isEmpty()
              ? "it has no " + member + " key. Remove '" + member + "'"
              : "'"
                  + member
                  + "' needs one template for each of "
                  + attributes
                  + ", but has "
                  + texts.size());
      return;
    }
    for (int i = 0; i < texts.size(); i++) {
      String text = texts.get(i);
      try {
        Template template =
            new Template(
                attributes.get(i), TemplateParser.parse(text, name -> fields.find(name, location)));
        Template other = written.putIfAbsent(template.attribute(), template);
        if (other != null && !other.equals(template)) {
          fault(
              target,
              location,
              "attribute '"
                  + template.attribute()
                  + "' would hold both \""
                  + other
                  + "\" and \""
                  + template
                  + "\". Use one template for it, and mark a field of that name @Attribute(keyOnly = true)");
        }
      } catch (Refusal refusal) {
        faulty = true;
        refusal.ifNew(reason -> context.report(ReadProblem.BAD_TEMPLATE, location, text, reason));
      }
    }
  }

  /** An index cannot have a hand-made template in an attribute that the planner fills. */
  private void leaveTableKeysToPlanner(Map<Target, Location> declared) {
    declared.forEach(
        (target, location) -> {
          if (Stream.concat(target.partition().stream(), target.sort().stream())
              .anyMatch(schema.primaryKey()::contains)) {
            fault(
                target,
                location,
                "it shares a key attribute with the table, so the table's keys must be hand-made too. Add a @Keys without an index");
          }
        });
    schema.primaryKey().forEach(written::remove);
  }

  private Optional<HandKeys> keys(Target target, @Nullable Location declared) {
    Optional<String> missing =
        Stream.concat(target.partition().stream(), target.sort().stream())
            .filter(name -> !written.containsKey(name))
            .findFirst();
    if (missing.isEmpty()) {
      return Optional.of(
          new HandKeys(
              target.index(),
              target.partition().stream().map(written::get).toList(),
              target.sort().stream().map(written::get).toList(),
              declared == null,
              overlapping.contains(target),
              declared == null ? fields.structure().location() : declared));
    }
    if (declared != null && !faulty) {
      fault(
          target,
          declared,
          "nothing fills attribute '"
              + missing.get()
              + "'. Give a template in '"
              + (target.partition().contains(missing.get()) ? "partition" : "sort")
              + "'");
    }
    return Optional.empty();
  }

  private void fault(Target target, Location location, String reason) {
    faulty = true;
    context.report(ReadProblem.KEY_TEMPLATES, location, fields.javaClass(), target, reason);
  }
}
