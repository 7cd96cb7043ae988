package dev.dynaloom.processor.internal.check;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.DeclaredIndex;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TableSchema;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The table's name, key attributes and declared indexes. */
record SchemaRules(TableModel model, Diagnostics diagnostics) {
  private static final Pattern DYNAMODB_NAME = Pattern.compile("[A-Za-z0-9_.-]{3,255}");
  private static final String NAME_RULE =
      "must have 3 to 255 of the characters A-Z, a-z, 0-9, '_', '-' and '.'";
  private static final int MOST_KEY_ATTRIBUTES = 4;

  /** The user may name the type and TTL attributes with an underscore, as the defaults are. */
  private static final List<String> BOOKKEEPING =
      List.of(
          Bookkeeping.REV,
          Bookkeeping.LAYOUT,
          Bookkeeping.OWN,
          Bookkeeping.EDGES,
          Bookkeeping.COPY,
          Bookkeeping.STALE,
          Bookkeeping.DELETING);

  void check() {
    TableSchema schema = model.schema();
    if (!DYNAMODB_NAME.matcher(model.name()).matches()) {
      table("its name '" + model.name() + "' " + NAME_RULE);
    }
    if (model.separator() != '#' && model.separator() != '-') {
      table("the separator must be '#' or '-'. Hand-made @Keys can use any other");
    }
    Set<String> keys = new LinkedHashSet<>(schema.primaryKey());
    schema.indexes().forEach(index -> keys.addAll(index.attributes()));
    checkAttributes(schema, keys);
    checkListed(schema.numericKeys(), "numericKeys", keys);
    checkListed(schema.binaryKeys(), "binaryKeys", keys);
    schema.binaryKeys().stream()
        .filter(schema.numericKeys()::contains)
        .forEach(both -> table("'" + both + "' is in both numericKeys and binaryKeys"));
    Set<String> names = new HashSet<>();
    for (DeclaredIndex index : schema.indexes()) {
      if (!names.add(index.name())) {
        index(index, "it is declared twice");
      }
      checkIndex(index, schema);
    }
    if (model.predicateCatalog() && schema.sortKey() == null) {
      table("the predicate catalogue needs a table with a sort key");
    }
  }

  private void checkListed(List<String> listed, String option, Set<String> keys) {
    for (String name : listed) {
      if (!keys.contains(name)) {
        table(
            "'"
                + name
                + "' is in "
                + option
                + ", but is no key attribute of the table or of a declared index");
      }
    }
  }

  private void checkAttributes(TableSchema schema, Set<String> keys) {
    List<String> special =
        Stream.concat(Stream.ofNullable(schema.typeAttribute()), Stream.of(schema.ttlAttribute()))
            .toList();
    List<String> own = Stream.concat(schema.primaryKey().stream(), special.stream()).toList();
    if (new HashSet<>(own).size() < own.size()) {
      table(
          "its partition key, sort key, type attribute and TTL attribute need different names, but are "
              + own);
    }
    for (String name : Stream.concat(keys.stream(), special.stream()).toList()) {
      boolean reserved =
          special.contains(name)
              ? BOOKKEEPING.stream().anyMatch(name::startsWith)
              : Bookkeeping.isOurs(name);
      if (reserved) {
        table("the attribute name '" + name + "' is reserved for Dynaloom's own use");
      } else if (!NameRules.isAttributeName(name)) {
        table(
            "the name of a key, type or TTL attribute must be 1 to 255 bytes of text, but one is '"
                + name
                + "'");
      }
    }
  }

  private void checkIndex(DeclaredIndex index, TableSchema schema) {
    if (!DYNAMODB_NAME.matcher(index.name()).matches()) {
      index(index, "its name " + NAME_RULE);
    }
    if (index.local()) {
      if (!index.partitionKey().equals(List.of(schema.partitionKey()))
          || index.sortKey().size() != 1
          || schema.sortKey() == null) {
        index(
            index,
            "a local index has the table's partition key and one sort key attribute, and needs a table with a sort key");
      }
    } else if (index.partitionKey().isEmpty()
        || Math.max(index.partitionKey().size(), index.sortKey().size()) > MOST_KEY_ATTRIBUTES) {
      index(
          index,
          "it needs one to four partition key attributes, and at most four sort key attributes");
    }
    if (new HashSet<>(index.attributes()).size() < index.attributes().size()) {
      index(index, "it has one attribute twice in its keys");
    }
  }

  private void table(String reason) {
    diagnostics.report(CheckProblem.BAD_TABLE, model.location(), reason);
  }

  private void index(DeclaredIndex index, String reason) {
    diagnostics.report(CheckProblem.BAD_INDEX, index.location(), index.name(), reason);
  }
}
