package dev.dynaloom.processor.internal.check;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;

/** Ids, versions, expiry, timestamps, and the options for how a field is stored. */
record FieldRules(TableModel model, Diagnostics diagnostics) {

  void check() {
    for (Structure structure : model.structures()) {
      for (Field field : structure.fields()) {
        checkStorage(field);
        if (field.keyOnly()) {
          storage(field, "keyOnly", "a field of a nested type is in no key");
        }
      }
    }
    for (ItemType item : model.items()) {
      item.fields().forEach(this::checkStorage);
      item.sources().forEach(this::checkStorage);
      item.ids().forEach(id -> checkId(item, id));
      Optional.ofNullable(item.version()).ifPresent(version -> checkVersion(item, version));
      Optional.ofNullable(item.ttl()).ifPresent(ttl -> checkTtl(item, ttl));
      item.timestamps().forEach(time -> checkTimestamp(item, time));
    }
  }

  private void checkId(ItemType item, Field id) {
    if (item.edge() == null || id.equals(item.tenant())) {
      new KeyParts(item, diagnostics).checkType(id, "an id", id.location());
    }
    Consumer<String> refuse =
        how ->
            diagnostics.report(CheckProblem.OPTIONAL_ID, id.location(), id, item.javaClass(), how);
    if (!id.required()) {
      refuse.accept("Optional or @Nullable");
    }
    if (id.defaultValue() != null) {
      refuse.accept("given a @Default");
    }
    if (!id.restrictedTo().isEmpty()) {
      refuse.accept("@Restricted");
    }
  }

  private void checkVersion(ItemType item, Field version) {
    Consumer<String> refuse =
        reason -> diagnostics.report(CheckProblem.BAD_VERSION, version.location(), version, reason);
    if (!isPlain(version, Scalar.INT) && !isPlain(version, Scalar.LONG)) {
      refuse.accept(
          "it is " + version.type().javaType() + ". Make it an int or a long, without a converter");
    } else if (!version.required() && !model.schema().enhancedClient()) {
      refuse.accept("it can be absent. Make it required: a new value has version 0");
    }
    otherDuty(item, version).ifPresent(refuse);
  }

  private void checkTtl(ItemType item, Field ttl) {
    Consumer<String> refuse =
        reason -> diagnostics.report(CheckProblem.BAD_TTL, ttl.location(), ttl, reason);
    if (!isPlain(ttl, Scalar.INSTANT)) {
      refuse.accept("it is " + ttl.type().javaType() + ". Make it an Instant, without a converter");
    }
    if (!ttl.attribute().equals(model.schema().ttlAttribute())) {
      refuse.accept(
          "a table has one TTL attribute for all its types. Replace @Attribute(name) with @Table(ttlAttribute = \""
              + ttl.attribute()
              + "\")");
    }
    if (ttl.defaultValue() != null) {
      refuse.accept("DynamoDB would not see its @Default. Make it @Nullable instead");
    }
    otherDuty(item, ttl).ifPresent(refuse);
  }

  private void checkTimestamp(ItemType item, Field time) {
    boolean isCreation = time.equals(item.createdAt());
    String reason = null;
    if (item.ids().contains(time) || item.copies().contains(time)) {
      reason = "it is an id or a copy. Add a field of its own";
    } else if (time.equals(item.version())
        || time.equals(item.ttl())
        || (isCreation && time.equals(item.updatedAt()))) {
      reason = "it is also the @Version, the @Ttl or the other timestamp. Add a field of its own";
    } else if (!isPlain(time, Scalar.INSTANT) && !isPlain(time, Scalar.LONG)) {
      reason =
          "it is "
              + time.type().javaType()
              + ". Make it an Instant, or a long of epoch milliseconds, without a converter";
    } else if (time.keyOnly() || time.numberAsString()) {
      reason = "it must be stored as it is. Remove keyOnly and asString";
    }
    if (reason != null) {
      diagnostics.report(
          CheckProblem.BAD_TIMESTAMP,
          time.location(),
          time,
          isCreation ? "@CreatedAt" : "@UpdatedAt",
          reason);
    }
  }

  private static Optional<String> otherDuty(ItemType item, Field field) {
    if (item.ids().contains(field) || item.copies().contains(field)) {
      return Optional.of("it is an id or a copy. Add a field of its own");
    }
    return field.keyOnly() || field.numberAsString()
        ? Optional.of("it must be stored as a number of its own. Remove keyOnly and asString")
        : Optional.empty();
  }

  private static boolean isPlain(Field field, Scalar scalar) {
    return field.type().matches(new FieldType.ScalarOf(scalar, false));
  }

  private void checkStorage(Field field) {
    if (field.numberAsString() && !field.type().storesScalar(Scalar::isNumber)) {
      storage(field, "asString", "it is " + field.type().javaType() + ", not a number");
    }
    String text = field.defaultValue();
    if (text != null) {
      whyNotADefault(field, text)
          .ifPresent(reason -> storage(field, "@Default(\"" + text + "\")", reason));
    }
  }

  private static Optional<String> whyNotADefault(Field field, String text) {
    FieldType stored = field.type().stored();
    if (!field.required()) {
      return Optional.of("it can be absent, so a missing attribute already has a meaning");
    }
    if (field.type() instanceof FieldType.Adapted type && !type.adapter().accepts(text)) {
      return Optional.of("that is not a valid " + type.javaType());
    }
    if (stored instanceof FieldType.EnumOf type) {
      return type.constants().contains(text)
          ? Optional.empty()
          : Optional.of(
              "that is none of the constants of "
                  + type.javaClass()
                  + Spelling.nearest(text, type.javaNames().stream().sorted().toList())
                      .map(near -> ", though " + near + " is")
                      .orElse(""));
    }
    if (stored instanceof FieldType.ScalarOf type
        && type.scalar() != Scalar.BYTES
        && !type.scalar().isOpen()) {
      return type.scalar().accepts(text)
          ? whyNotStorable(type.scalar(), text)
          : Optional.of("that is not a valid " + type.javaType());
    }
    if (stored instanceof FieldType.ListOf
        || stored instanceof FieldType.SetOf
        || stored instanceof FieldType.MapOf) {
      return text.isEmpty()
          ? Optional.empty()
          : Optional.of("a collection's only default is \"\", which means empty");
    }
    return Optional.of(stored.javaType() + " has no text form. Make the field @Nullable instead");
  }

  private static Optional<String> whyNotStorable(Scalar scalar, String text) {
    if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
      return Optional.of("it holds half of a surrogate pair");
    }
    try {
      if (scalar.isNumber()) {
        Numbers.storable(new BigDecimal(text));
      }
      return Optional.empty();
    } catch (KeyException e) {
      return Optional.of(
          "DynamoDB stores at most 38 digits, and magnitudes from 1E-130 to below 1E+126");
    }
  }

  private void storage(Field field, String option, String reason) {
    diagnostics.report(CheckProblem.BAD_STORAGE, field.location(), field, option, reason);
  }
}
