package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Upgrade;
import dev.dynaloom.processor.internal.model.WhenClauses;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an upgrade may change. The lock says whether its old form is the stored one.
 *
 * @param hasStoredNames whether retyped fields have their new attributes, which a model gets only
 *     if it was read without errors
 */
record UpgradeRules(TableModel model, boolean hasStoredNames, Diagnostics diagnostics) {

  void check() {
    for (ItemType item : model.items()) {
      List<Upgrade> all = item.upgrades();
      for (int i = 0; i < all.size(); i++) {
        Upgrade upgrade = all.get(i);
        Consumer<String> refuse =
            reason ->
                diagnostics.report(
                    CheckProblem.BAD_UPGRADE,
                    upgrade.location(),
                    upgrade.converter(),
                    item.javaClass(),
                    reason);
        checkFields(item, upgrade, refuse);
        checkSecrets(upgrade, refuse);
        all.subList(0, i).forEach(earlier -> checkApart(upgrade, earlier, refuse));
      }
    }
  }

  private static boolean isCutByItsKeys(ItemType item, Field field) {
    return field.keyOnly()
        && !item.ids().contains(field)
        && item.templates().stream()
            .flatMap(template -> template.placeholders().stream())
            .anyMatch(part -> part.field().equals(field) && part.timePattern() != null);
  }

  private void checkFields(ItemType item, Upgrade upgrade, Consumer<String> refuse) {
    if (upgrade.results().isEmpty() && upgrade.sources().isEmpty()) {
      refuse.accept(
          "both records have the same components, which are therefore only inputs. To change a field's values, give its old form another type");
    }
    for (Field result : upgrade.results()) {
      duty(item, result)
          .ifPresent(
              duty ->
                  refuse.accept(
                      "'"
                          + result
                          + "' "
                          + duty
                          + ", so it can only be an input. Finish the upgrade before you give it that role"));
    }
    for (Field input : upgrade.inputs()) {
      if (isCutByItsKeys(item, input)) {
        refuse.accept(
            "its input '"
                + input
                + "' is a keyOnly time that its keys can cut, which would pass for a change of it");
      }
    }
    for (Field source : upgrade.sources()) {
      if (source.keyOnly()) {
        refuse.accept("'" + source + "' is keyOnly, so it can only be an input");
      }
      item.fields().stream()
          .filter(field -> field.attribute().equals(source.attribute()))
          .filter(field -> hasStoredNames || !upgrade.results().contains(field))
          .forEach(
              field ->
                  refuse.accept(
                      "'"
                          + source
                          + "' of "
                          + upgrade.before().javaClass()
                          + " has the attribute of the field '"
                          + field
                          + "'. Add that field to "
                          + upgrade.now().javaClass()
                          + ", under the same name"));
    }
    KeyParts parts = new KeyParts(item, diagnostics);
    upgrade
        .inputs()
        .forEach(
            input ->
                parts.checkNotOneSided(
                    input, "upgrade " + upgrade.converter(), upgrade.location()));
  }

  /** Why other rows, or DynamoDB itself, depend on what the field stores. */
  private Optional<String> duty(ItemType item, Field field) {
    String duty = null;
    if (item.isManaged(field) || field.equals(item.ttl())) {
      duty = "is an id, or is kept by Dynaloom or DynamoDB";
    } else if (field.keyOnly()) {
      duty = "is keyOnly";
    } else if (item.uniques().stream()
        .anyMatch(rule -> rule.fields().contains(field) || tests(rule.when(), field))) {
      duty = "is part of a @Unique";
    } else if (item.aggregates().stream().anyMatch(rule -> reads(rule, field))) {
      duty = "is part of an @Aggregate";
    } else if (model.items().stream().anyMatch(other -> copies(other, item, field))) {
      duty = "has a @Copy";
    } else if (item.parents().stream().anyMatch(link -> link.fields().contains(field))) {
      duty = "is part of a reference";
    } else if (model.items().stream()
        .flatMap(parent -> parent.totals().stream())
        .anyMatch(
            total -> total.child().equals(item.javaClass()) && total.inputs().contains(field))) {
      duty = "is part of a @TotalOf";
    }
    return Optional.ofNullable(duty);
  }

  private static boolean reads(AggregateRule rule, Field field) {
    return rule.by().stream().anyMatch(part -> part.field().equals(field))
        || tests(rule.when(), field)
        || Stream.of(rule.sum(), rule.min(), rule.max())
            .anyMatch(figures -> figures.contains(field));
  }

  private static boolean tests(@Nullable WhenClauses when, Field field) {
    return when != null && when.clauses().stream().anyMatch(clause -> clause.field().equals(field));
  }

  private static boolean copies(ItemType copier, ItemType node, Field field) {
    EdgeShape edge = copier.edge();
    return (edge != null
            && edge.copies().stream()
                .anyMatch(
                    copy ->
                        copy.source().equals(field)
                            && edge.end(copy.end()).node().equals(node.javaClass())))
        || copier.parents().stream()
            .filter(link -> link.parent().equals(node.javaClass()))
            .anyMatch(link -> link.copies().stream().anyMatch(copy -> copy.source().equals(field)));
  }

  /** Whoever reads a result may have to work it out, from all that the upgrade involves. */
  private static void checkSecrets(Upgrade upgrade, Consumer<String> refuse) {
    for (Field result : upgrade.results()) {
      Stream.concat(upgrade.now().fields().stream(), upgrade.sources().stream())
          .filter(
              other ->
                  !other.restrictedTo().isEmpty()
                      && (result.restrictedTo().isEmpty()
                          || !other.restrictedTo().containsAll(result.restrictedTo())))
          .findFirst()
          .ifPresent(
              secret ->
                  refuse.accept(
                      "reading '"
                          + result
                          + "' would take '"
                          + secret
                          + "', which is @Restricted to "
                          + secret.restrictedTo()
                          + ". Restrict '"
                          + result
                          + "' likewise until the upgrade is finished"));
    }
  }

  private static void checkApart(Upgrade one, Upgrade other, Consumer<String> refuse) {
    Stream.concat(changedAndUsed(one, other), changedAndUsed(other, one))
        .findFirst()
        .ifPresent(
            field ->
                refuse.accept(
                    other.converter()
                        + " uses '"
                        + field
                        + "' too, and two upgrades can only share inputs. Join them, or finish one before you add the other"));
  }

  private static Stream<Field> changedAndUsed(Upgrade changing, Upgrade using) {
    Set<String> used =
        Stream.of(using.now(), using.before())
            .flatMap(form -> form.fields().stream())
            .map(Field::attribute)
            .collect(Collectors.toSet());
    return Stream.concat(changing.results().stream(), changing.sources().stream())
        .filter(field -> used.contains(field.attribute()));
  }
}
