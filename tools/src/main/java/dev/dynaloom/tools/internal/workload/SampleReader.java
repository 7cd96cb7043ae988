package dev.dynaloom.tools.internal.workload;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.value.ScalarExamples;
import dev.dynaloom.tools.internal.value.StoredForm;
import dev.dynaloom.tools.internal.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads sample values into the form in which generated code would store them. */
final class SampleReader {
  private static final Set<Scalar> WHOLE =
      Set.of(Scalar.SHORT, Scalar.INT, Scalar.LONG, Scalar.BIG_INTEGER);

  private final TableModel model;

  SampleReader(TableModel model) {
    this.model = model;
  }

  Workload.Sample read(ItemType item, Setting sample) {
    return new Workload.Sample(fields(item.structure(), sample, item.ttl()), sample.location());
  }

  private Map<String, Value> fields(Structure structure, Setting map, @Nullable Field expiry) {
    List<String> names = structure.fields().stream().map(Field::name).toList();
    Map<String, Setting> given = map.entries("field", names);
    Map<String, Value> attributes = new LinkedHashMap<>();
    for (Field field : structure.fields()) {
      Setting setting = given.get(field.name());
      Value value = setting == null ? null : field(field, setting, field.equals(expiry));
      if (value != null) {
        attributes.put(field.attribute(), value);
      }
    }
    return attributes;
  }

  private @Nullable Value field(Field field, Setting setting, boolean expiry) {
    if (setting.isAbsent()) {
      if (field.required()) {
        setting.refuse("a value, as the field is required (put the word null in quotes)");
      }
      return null;
    }
    if (field.type().stored() instanceof FieldType.ScalarOf type) {
      Scalar scalar = type.scalar();
      return scalar(scalar, setting, text -> StoredForm.of(field, type, text, expiry));
    }
    return value(field.type(), setting);
  }

  private @Nullable Value value(FieldType declared, Setting setting) {
    FieldType type = declared.stored();
    if (setting.isAbsent()) {
      setting.refuse("a value");
      return null;
    }
    if (type instanceof FieldType.ScalarOf of) {
      return scalar(of.scalar(), setting, text -> StoredForm.of(of, text));
    }
    if (type instanceof FieldType.EnumOf enumeration) {
      String constant =
          setting.name("constant", enumeration.javaNames().stream().sorted().toList());
      return constant == null ? null : Value.string(enumeration.storedName(constant).orElseThrow());
    }
    if (type instanceof FieldType.ListOf list) {
      return new Value.ListOf(elements(list.element(), setting));
    }
    if (type instanceof FieldType.SetOf set) {
      return StoredForm.set(elements(set.element(), setting));
    }
    if (type instanceof FieldType.MapOf map) {
      Map<String, Value> entries = new LinkedHashMap<>();
      setting
          .entries()
          .forEach((key, entry) -> entries.compute(key, (k, old) -> value(map.value(), entry)));
      return new Value.MapOf(entries);
    }
    if (type instanceof FieldType.Nested nested) {
      return new Value.MapOf(fields(model.structure(nested.javaClass()), setting, null));
    }
    return variant((FieldType.Sealed) type, setting);
  }

  /** A sealed value is a map of one entry, from the variant's name to its fields. */
  private @Nullable Value variant(FieldType.Sealed type, Setting setting) {
    List<String> tags = type.variants().stream().map(FieldType.Variant::tag).toList();
    Map<String, Setting> chosen = setting.entries("variant", tags);
    if (chosen.size() != 1) {
      setting.refuse("one variant and its fields, as {" + tags.get(0) + ": {...}}");
      return null;
    }
    String tag = chosen.keySet().iterator().next();
    Structure structure = model.structure(type.variants().get(tags.indexOf(tag)).javaClass());
    Map<String, Value> entries = fields(structure, requireNonNull(chosen.get(tag)), null);
    entries.put(StoredForm.VARIANT, Value.string(tag));
    return new Value.MapOf(entries);
  }

  private List<Value> elements(FieldType element, Setting list) {
    List<Value> values = new ArrayList<>();
    for (Setting each : list.elements()) {
      Value value = value(element, each);
      if (value != null) {
        values.add(value);
      }
    }
    return values;
  }

  private static @Nullable Value scalar(
      Scalar scalar, Setting setting, Function<String, Value> stored) {
    Value value = setting.read(describe(scalar), text -> stored.apply(plain(scalar, text)));
    if (value != null && WHOLE.contains(scalar)) {
      setting.warnIfGrouped(Quantity.COUNT);
    }
    return value;
  }

  /** Takes YAML's other spellings of numbers, flags and times. */
  private static String plain(Scalar scalar, String text) {
    return switch (scalar) {
      case STRING, CHAR -> text;
      case BOOLEAN -> Boolean.toString(Setting.parseFlag(text));
      case INSTANT, LOCAL_DATE_TIME, OFFSET_DATE_TIME ->
          text.strip().replaceFirst(" ", "T").replaceFirst("(T.*[+-]\\d\\d)(\\d\\d)$", "$1:$2");
      default -> scalar.isNumber() ? text.strip().replace("_", "") : text.strip();
    };
  }

  private static String describe(Scalar scalar) {
    return "a value of type "
        + scalar.javaType(false)
        + (scalar == Scalar.BYTES ? " in hex" : "")
        + ", such as "
        + ScalarExamples.of(scalar, "text", 0);
  }
}
