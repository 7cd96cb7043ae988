package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Template;
import dev.dynaloom.processor.internal.model.TotalRule;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.model.Upgrade;
import dev.dynaloom.processor.internal.model.WhenClauses;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Totals. They change without a write of their entity, so nothing that is made from it can follow.
 */
record TotalRules(TableModel model, Diagnostics diagnostics) {
  private static final Set<Scalar> TYPES =
      Set.of(Scalar.LONG, Scalar.BIG_INTEGER, Scalar.BIG_DECIMAL);
  private static final String NO_KEY =
      "a key cannot follow it. It can be the only part of a pattern's 'sortBy'";

  void check() {
    for (ItemType item : model.items()) {
      for (TotalRule total : item.totals()) {
        model
            .find(total.child())
            .flatMap(child -> whyNot(item, total).or(() -> whyNotOf(child, item, total)))
            .ifPresent(
                reason ->
                    diagnostics.report(
                        CheckProblem.BAD_TOTAL, total.field().location(), total.field(), reason));
      }
      if (!item.totals().isEmpty()) {
        checkUses(item);
      }
    }
  }

  private static Optional<String> whyNot(ItemType item, TotalRule total) {
    Field field = total.field();
    String reason = null;
    if (item.edge() != null) {
      reason = "only an entity has children";
    } else if (!(field.type() instanceof FieldType.ScalarOf type
        && TYPES.contains(type.scalar()))) {
      reason =
          "it is "
              + field.type().javaType()
              + ". Make it a long, a BigInteger or a BigDecimal, without a converter";
    } else if (item.ids().contains(field)
        || item.copies().contains(field)
        || field.equals(item.version())
        || item.timestamps().contains(field)) {
      reason = "it is an id, a copy, the @Version or a timestamp. Add a field of its own";
    } else if (field.keyOnly()
        || field.numberAsString()
        || (field.defaultValue() != null && !field.defaultValue().equals("0"))) {
      reason = "it is stored as a number that starts at 0. Remove keyOnly, asString and @Default";
    }
    return Optional.ofNullable(reason);
  }

  private Optional<String> whyNotOf(ItemType child, ItemType parent, TotalRule total) {
    KeyParts parts = new KeyParts(child, diagnostics);
    total
        .inputs()
        .forEach(
            input ->
                parts.checkNotOneSided(
                    input, "total '" + total.field() + "'", total.field().location()));
    Field sum = total.sum();
    String reason = null;
    if (child.parents().stream()
        .noneMatch(
            link -> link.field().equals(total.via()) && link.parent().equals(parent.javaClass()))) {
      reason =
          child.javaClass()
              + "."
              + total.via()
              + " lacks @References("
              + parent.javaClass()
              + ".class). Add it, or name another field in 'via'";
    } else if (sum != null && !sum.type().storesScalar(Scalar::isNumber)) {
      reason = "'" + sum + "' is " + sum.type().javaType() + ", not a number";
    } else if (sum != null
        && !sum.type().storesScalar(Scalar::isWholeNumber)
        && total.field().type().storesScalar(Scalar::isWholeNumber)) {
      reason = "'" + sum + "' can have a fraction. Make the total a BigDecimal";
    } else if (total.inputs().stream()
        .anyMatch(
            input ->
                child.isTotal(input)
                    || input.equals(child.version())
                    || input.equals(child.updatedAt()))) {
      reason =
          "it cannot depend on another total, a @Version or an @UpdatedAt, which change by themselves";
    } else if (total.inputs().stream().anyMatch(input -> !input.restrictedTo().isEmpty())) {
      reason =
          "each child records what it adds, which would show its @Restricted field. Use an @Aggregate";
    }
    return Optional.ofNullable(reason);
  }

  private void checkUses(ItemType item) {
    checkPatterns(item);
    checkCollections(item);
    checkUniques(item);
    checkHandKeys(item);
    checkUpgrades(item);
    checkAggregates(item);
  }

  private void checkPatterns(ItemType item) {
    for (QueryPattern pattern : item.patterns()) {
      String user = "pattern '" + pattern.name() + "'";
      List<Part> inKey =
          item.isRanking(pattern)
              ? pattern.by()
              : Stream.concat(pattern.by().stream(), pattern.sortBy().stream()).toList();
      refuseAny(item, fields(inKey, pattern.when()), user, pattern.location());
      if (item.isRanking(pattern)) {
        checkRanking(pattern, user);
      }
    }
  }

  private void checkCollections(ItemType item) {
    for (CollectionPattern collection : model.collections()) {
      for (CollectionPattern.Member member : collection.members()) {
        if (member.item().equals(item.javaClass())) {
          List<Part> parts = Stream.concat(member.by().stream(), member.sortBy().stream()).toList();
          refuseAny(
              item,
              fields(parts, member.when()),
              "collection '" + collection.name() + "'",
              member.location());
        }
      }
    }
  }

  private void checkUniques(ItemType item) {
    for (UniqueRule rule : item.uniques()) {
      refuseAny(
          item,
          fields(rule.fields().stream().map(Part::of).toList(), rule.when()),
          "@Unique '" + rule.field() + "'",
          rule.location());
    }
  }

  private void checkHandKeys(ItemType item) {
    for (HandKeys keys : item.keys()) {
      refuseAny(
          item,
          keys.templates().stream()
              .flatMap(template -> template.placeholders().stream())
              .map(Template.Placeholder::field),
          "hand-made keys",
          keys.location());
    }
  }

  private void checkUpgrades(ItemType item) {
    for (Upgrade upgrade : item.upgrades()) {
      upgrade.inputs().stream()
          .filter(item::isTotal)
          .forEach(
              total ->
                  refuse(
                      total,
                      "upgrade " + upgrade.converter(),
                      upgrade.location(),
                      "what is made from it would not follow it"));
    }
  }

  private void checkAggregates(ItemType item) {
    for (AggregateRule rule : item.aggregates()) {
      List<Field> extremes = Stream.concat(rule.min().stream(), rule.max().stream()).toList();
      Stream.concat(
              extremes.stream(), extremes.isEmpty() ? Stream.of() : fields(rule.by(), rule.when()))
          .filter(item::isTotal)
          .distinct()
          .forEach(
              total ->
                  refuse(
                      total,
                      "aggregate '" + rule.name() + "'",
                      rule.location(),
                      "a minimum or maximum needs fields that never change"));
    }
  }

  private void checkRanking(QueryPattern pattern, String user) {
    Field total = pattern.sortBy().get(0).field();
    if (pattern.consistent()
        || pattern.local()
        || pattern.index() != null
        || pattern.by().stream().anyMatch(part -> part.has(Part.Function.EACH))) {
      refuse(
          total,
          user,
          pattern.location(),
          "only a global index of its own can be sorted by it. Remove 'consistent', 'local', 'index' and each()");
    }
    for (ItemType other : model.items()) {
      for (Field field : other.fields()) {
        if (field.attribute().equals(total.attribute())
            && (field.numberAsString() || !field.type().storesScalar(Scalar::isNumber))) {
          refuse(
              total,
              user,
              pattern.location(),
              "it would be an index's key, so DynamoDB would refuse "
                  + other.javaClass()
                  + "."
                  + field
                  + ", which has the same name and is no number. Give one another name with @Attribute(name)");
        }
      }
    }
  }

  private static Stream<Field> fields(List<Part> parts, @Nullable WhenClauses when) {
    return Stream.concat(
        parts.stream().map(Part::field),
        when == null ? Stream.of() : when.clauses().stream().map(WhenClauses.Clause::field));
  }

  private void refuseAny(ItemType item, Stream<Field> fields, String user, Location location) {
    fields.filter(item::isTotal).distinct().forEach(total -> refuse(total, user, location, NO_KEY));
  }

  private void refuse(Field total, String user, Location location, String reason) {
    diagnostics.report(CheckProblem.MISUSED_TOTAL, location, total, user, reason);
  }
}
