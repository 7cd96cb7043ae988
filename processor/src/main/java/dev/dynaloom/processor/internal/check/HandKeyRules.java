package dev.dynaloom.processor.internal.check;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TableSchema;
import dev.dynaloom.processor.internal.model.Template;
import dev.dynaloom.processor.internal.model.TimeFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What hand-made keys must be like to be written at all. The prover says whether they are sound.
 */
record HandKeyRules(TableModel model, Diagnostics diagnostics) {

  /**
   * A number as DynamoDB gives it back. In any other spelling, two equal keys would seem to differ.
   */
  private static final Pattern PLAIN_NUMBER =
      Pattern.compile("0|-?([1-9][0-9]*|(0|[1-9][0-9]*)\\.[0-9]*[1-9])");

  void check() {
    TableSchema schema = model.schema();
    for (ItemType item : model.items()) {
      if (item.tableKeys().isEmpty() && schema.sortKey() == null) {
        diagnostics.report(
            CheckProblem.NEEDS_KEYS,
            item.location(),
            item.javaClass(),
            "the table has no sort key");
      } else if (item.tableKeys().isEmpty() && model.nonTextKey().isPresent()) {
        diagnostics.report(
            CheckProblem.NEEDS_KEYS,
            item.location(),
            item.javaClass(),
            "a key of the table is " + model.nonTextKey().orElseThrow());
      }
      item.tableKeys().ifPresent(keys -> checkIdentity(item, keys));
      item.keys()
          .forEach(
              keys -> keys.templates().forEach(template -> checkTemplate(item, keys, template)));
      item.fields().forEach(field -> checkField(item, field));
    }
  }

  /** A get has only the id to build the key from, and two ids must not share a row. */
  private void checkIdentity(ItemType item, HandKeys keys) {
    Set<Field> used = fields(keys).collect(Collectors.toCollection(LinkedHashSet::new));
    for (Field id : item.ids()) {
      if (!used.remove(id)) {
        refuse(
            item,
            keys.location(),
            "the table's keys leave out the id '"
                + id
                + "', so different items would share a row. Add {"
                + id
                + "}");
      }
    }
    for (Field field : used) {
      refuse(
          item,
          keys.location(),
          "the table's keys hold '"
              + field
              + "', which is no id, so an item could not be found by its id. "
              + (item.edge() == null ? "Mark it @Id, or remove it" : "Remove it"));
    }
    item.ids().forEach(id -> checkYear(item, id, List.of(keys)));
  }

  /** A date cannot be read back from keys that lack its year. */
  private void checkYear(ItemType item, Field field, List<HandKeys> sources) {
    List<Template.Placeholder> uses =
        sources.stream()
            .flatMap(HandKeyRules::placeholders)
            .filter(use -> use.field().equals(field))
            .toList();
    if (!uses.isEmpty()
        && !field.type().storesScalar(Scalar.LOCAL_TIME::equals)
        && uses.stream().allMatch(HandKeyRules::dropsYear)) {
      refuse(
          item,
          field.location(),
          "'"
              + field
              + "' must be read back from "
              + uses.get(0)
              + ", which lacks the year. Add yyyy; YYYY is the year of a week");
    }
  }

  private static boolean dropsYear(Template.Placeholder placeholder) {
    String pattern = placeholder.timePattern();
    return pattern != null && !TimeFormat.of(pattern).has("yu");
  }

  private void checkTemplate(ItemType item, HandKeys keys, Template template) {
    KeyParts parts = new KeyParts(item, diagnostics);
    for (Template.Placeholder placeholder : template.placeholders()) {
      if (!item.ids().contains(placeholder.field())) {
        parts.checkType(
            placeholder.field(),
            "in key attribute '" + template.attribute() + "'",
            keys.location());
      }
      if (placeholder.timePattern() != null && placeholder.field().equals(item.ttl())) {
        refuse(
            item,
            keys.location(),
            "'"
                + placeholder.field()
                + "' is the @Ttl, which is stored as a number of seconds and takes no format. Remove it, or use another field");
      }
    }
    checkConstants(keys, template);
    checkSplits(item, keys, template);
    if (model.schema().numericKeys().contains(template.attribute()) && !isNumber(item, template)) {
      refuse(
          item,
          keys.location(),
          "'"
              + template.attribute()
              + "' is in numericKeys, so its template must be one number, without a format or needless zeros, not \""
              + template
              + "\"");
    }
    if (model.typeOfKey(template.attribute()) == AttributeType.B && !isBytes(template)) {
      refuse(
          item,
          keys.location(),
          "'"
              + template.attribute()
              + "' is a binary key, so its template must be one field of bytes, not \""
              + template
              + "\"");
    }
  }

  private static boolean isBytes(Template template) {
    return template.segments().size() == 1
        && template.segments().get(0) instanceof Template.Placeholder placeholder
        && holdsBytes(placeholder.field());
  }

  private static boolean holdsBytes(Field field) {
    return field.type().keyType().orElse(null) == ScalarType.BINARY;
  }

  /** A key cannot be read back if two values of varying length meet with no text between them. */
  private void checkSplits(ItemType item, HandKeys keys, Template template) {
    Field open = null;
    for (Template.Segment segment : template.segments()) {
      if (!(segment instanceof Template.Placeholder placeholder)) {
        open = null;
      } else if (varies(item, placeholder)) {
        Field field = placeholder.field();
        // The first digit ends a constant.
        if (open != null
            && (open.keyOnly() || field.keyOnly())
            && !(open.type().stored() instanceof FieldType.EnumOf && holdsNumber(item, field))) {
          refuse(
              item,
              keys.location(),
              "\""
                  + template
                  + "\" does not show where '"
                  + open
                  + "' ends and '"
                  + field
                  + "' begins, so a keyOnly field could not be read back. Put fixed text between them, or store both as attributes");
        }
        open = field;
      }
    }
  }

  private static boolean varies(ItemType item, Template.Placeholder placeholder) {
    return holdsNumber(item, placeholder.field())
        ? placeholder.width() == 0
        : placeholder.field().type().keyType().filter(ScalarType.TEXT::equals).isPresent();
  }

  /** Text is refused only when it is written, but an enum's is known now. */
  private void checkConstants(HandKeys keys, Template template) {
    List<Template.Segment> segments = template.segments();
    for (int i = 0; i + 1 < segments.size(); i++) {
      if (segments.get(i) instanceof Template.Placeholder placeholder
          && placeholder.field().type().stored() instanceof FieldType.EnumOf values
          && segments.get(i + 1) instanceof Template.Literal next) {
        char end = next.text().charAt(0);
        values.constants().stream()
            .filter(constant -> constant.indexOf(end) >= 0)
            .findFirst()
            .ifPresent(
                constant ->
                    diagnostics.report(
                        CheckProblem.AMBIGUOUS_CONSTANT,
                        keys.location(),
                        constant,
                        placeholder.field(),
                        end,
                        template));
      }
    }
  }

  private static boolean isNumber(ItemType item, Template template) {
    if (template.segments().size() > 1) {
      return false;
    }
    return template.segments().get(0) instanceof Template.Placeholder placeholder
        ? placeholder.width() == 0
            && placeholder.timePattern() == null
            && holdsNumber(item, placeholder.field())
        : PLAIN_NUMBER.matcher(template.toString()).matches();
  }

  private static boolean holdsNumber(ItemType item, Field field) {
    return field.equals(item.ttl())
        || field.type().keyType().filter(type -> type.isNumber()).isPresent();
  }

  private void checkField(ItemType item, Field field) {
    if (field.keyOnly()) {
      if (item.keys().stream().flatMap(HandKeyRules::fields).noneMatch(field::equals)) {
        refuseKeyOnly(field, "it is in no @Keys template, so its value would be lost");
      } else if (item.keys().stream().noneMatch(keys -> alwaysHolds(keys, field))) {
        refuseKeyOnly(
            field,
            "its keys are not written when another of their fields is absent, so its value would be lost");
      } else if (!item.ids().contains(field)) {
        checkYear(item, field, item.keys());
      }
      return;
    }
    // DynamoDB refuses a row whose key attribute has another type, even if the row is in no index.
    TableSchema schema = model.schema();
    String name = field.attribute();
    if (!schema.primaryKey().contains(name)
        && schema.indexes().stream().noneMatch(index -> index.attributes().contains(name))) {
      return;
    }
    boolean number = holdsNumber(item, field) && !field.numberAsString();
    if (field.type().keyType().isEmpty() || field.type().storesScalar(Scalar.BOOLEAN::equals)) {
      refuse(
          item,
          field.location(),
          "'"
              + name
              + "' is a key attribute, so it must hold a string, a number or bytes, not "
              + field.type().javaType());
    } else if (holdsBytes(field) != (model.typeOfKey(name) == AttributeType.B)) {
      refuse(
          item,
          field.location(),
          "key attribute '"
              + name
              + (holdsBytes(field)
                  ? "' is in numericKeys, but field '" + field + "' holds bytes"
                  : "' is binary, but field '" + field + "' does not hold bytes"));
    } else if (number != schema.numericKeys().contains(name)) {
      refuse(
          item,
          field.location(),
          number
              ? "key attribute '"
                  + name
                  + "' holds a number. List it in @Table(numericKeys), or use @Attribute(asString = true)"
              : "key attribute '"
                  + name
                  + "' is in numericKeys, but field '"
                  + field
                  + "' is stored as a string");
    }
  }

  private static boolean alwaysHolds(HandKeys keys, Field field) {
    return fields(keys).anyMatch(field::equals)
        && fields(keys).allMatch(other -> other.required() || other.equals(field));
  }

  private static Stream<Field> fields(HandKeys keys) {
    return placeholders(keys).map(Template.Placeholder::field);
  }

  private static Stream<Template.Placeholder> placeholders(HandKeys keys) {
    return keys.templates().stream().flatMap(template -> template.placeholders().stream());
  }

  private void refuse(ItemType item, Location location, String reason) {
    diagnostics.report(CheckProblem.BAD_KEYS, location, item.javaClass(), reason);
  }

  private void refuseKeyOnly(Field field, String reason) {
    diagnostics.report(CheckProblem.BAD_STORAGE, field.location(), field, "keyOnly", reason);
  }
}
