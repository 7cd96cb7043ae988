package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.write.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The fields that give a row other keys than its value would get if it were read and written again.
 * Keys are made from stored attributes, so a query for that value misses the row.
 *
 * @param stored those attributes as the row has them, with its defaults
 * @param written the value's attributes as it is written today
 * @param obstacle why only the user may store them anew; null if a repair can
 */
record OutdatedFields(
    Set<String> names,
    Map<String, AttributeValue> stored,
    Map<String, AttributeValue> written,
    @Nullable String obstacle) {
  static Optional<OutdatedFields> of(
      Layout layout,
      Binding binding,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> written) {
    Set<String> differing = new TreeSet<>(binding.type().attributes());
    differing.removeIf(
        name ->
            texts(stored, name).equals(texts(written, name))
                || Comparisons.same(stored.get(name), written.get(name)));
    if (differing.isEmpty()) {
      return Optional.empty();
    }
    Set<String> names =
        binding.hasHandMadeKeys()
            ? new TreeSet<>()
            : decidingCopies(layout, binding.type(), stored, written);
    for (Placement keys : placements(layout, binding.type())) {
      if (!rendered(keys, stored).equals(rendered(keys, written))) {
        names.addAll(keys.inputs());
      }
    }
    for (Reference parent : binding.type().parents()) {
      for (Reference.Total total : parent.totals()) {
        if (total.when().holds(SdkForm.INSTANCE.values(stored))
            != total.when().holds(SdkForm.INSTANCE.values(written))) {
          names.addAll(total.when().inputs());
        }
      }
    }
    names.retainAll(differing);
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new OutdatedFields(names, stored, written, obstacle(layout, binding, names, written)));
  }

  String message(boolean ofAnOlderRow) {
    String reason =
        obstacle != null || ofAnOlderRow
            ? obstacle
            : "newer code may have written it. If not, put the value again";
    return names.stream()
            .map(
                name ->
                    name
                        + " is stored as "
                        + shown(stored, name)
                        + " and would be written as "
                        + shown(written, name))
            .collect(Collectors.joining(", ", "Its ", ", which gives other keys"))
        + (reason == null ? "" : ". A repair leaves it, since " + reason);
  }

  /** Stores the fields anew, unless a writer has changed them first. */
  Step rewrite(Map<String, AttributeValue> id) {
    List<Change> changes =
        names.stream().<Change>map(name -> new Change.Assign(name, written.get(name))).toList();
    Expr unchanged =
        names.stream()
            .map(name -> Expr.is(name, stored.get(name)))
            .reduce((all, one) -> all.and(one))
            .orElseThrow();
    return new Step(Write.Kind.REWRITE, id, changes, unchanged);
  }

  private static @Nullable String obstacle(
      Layout layout, Binding binding, Set<String> names, Map<String, AttributeValue> written) {
    if (!Collections.disjoint(names, binding.type().id())) {
      List<String> inIso = binding.type().having(TypeLayout.Trait.ISO_TIME);
      boolean isShortened =
          binding.type().main().key().templates().stream()
              .flatMap(template -> template.fields().stream())
              .anyMatch(
                  field ->
                      field.isTimeAsStored()
                          && names.contains(field.attribute())
                          && !inIso.contains(field.attribute()));
      return "the row would have to move to the key of another id. Until then a get of its id misses it, and a put makes a second row"
          + (isShortened ? ". If the Enhanced Client wrote it, set enhancedClient in @Table" : "");
    }
    if (binding.hasHandMadeKeys()) {
      return "other programs may rely on what rows with hand-made keys store";
    }
    for (AggregateLayout aggregate : layout.aggregatesOver(binding.type())) {
      if (!aggregate.extremes().isEmpty()
          && !Collections.disjoint(names, aggregate.key().inputs())) {
        return "the minimum and maximum of " + aggregate.name() + " cannot give a value up";
      }
    }
    Map<String, AttributeValue> again = binding.writtenAgain(written);
    return names.stream().allMatch(name -> texts(written, name).equals(texts(again, name)))
        ? null
        : "its converter gives another result each time";
  }

  /** Children copy what their node stores, so it is the node that must change. */
  private static Set<String> decidingCopies(
      Layout layout,
      TypeLayout node,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> written) {
    Set<String> sources = new TreeSet<>();
    for (Relation at : layout.relationsTo(node)) {
      for (Reference.Copy copy : at.reference().copies()) {
        Values was = name -> name.equals(copy.attribute()) ? text(stored, copy.source()) : null;
        Values is = name -> name.equals(copy.attribute()) ? text(written, copy.source()) : null;
        if (placements(layout, at.child()).stream()
                .anyMatch(keys -> keys.inputs().contains(copy.attribute()))
            || at.child().parents().stream()
                .flatMap(parent -> parent.totals().stream())
                .anyMatch(total -> tellsApart(total.when(), was, is))) {
          sources.add(copy.source());
        }
      }
    }
    return sources;
  }

  /** Whether any single test does, as the others depend on the child. */
  private static boolean tellsApart(When when, Values was, Values is) {
    List<When> parts =
        when instanceof When.All all
            ? all.operands()
            : when instanceof When.Any any
                ? any.operands()
                : when instanceof When.Not not ? List.of(not.operand()) : List.of();
    return parts.isEmpty()
        ? when.holds(was) != when.holds(is)
        : parts.stream().anyMatch(part -> tellsApart(part, was, is));
  }

  private static List<Placement> placements(Layout layout, TypeLayout type) {
    List<Placement> all = new ArrayList<>();
    type.rows().forEach(row -> all.addAll(row.placements()));
    layout.aggregatesOver(type).forEach(aggregate -> all.add(aggregate.key()));
    return all;
  }

  /** The keys of each row that the value has here. */
  private static Set<List<String>> rendered(Placement keys, Map<String, AttributeValue> value) {
    KeyPart.Field each = keys.each();
    Stream<Values> rows =
        each == null
            ? Stream.of(SdkForm.INSTANCE.values(value))
            : texts(value, each.attribute()).stream()
                .map(member -> name -> name.equals(each.source()) ? member : text(value, name));
    return rows.map(keys::render).filter(Objects::nonNull).collect(Collectors.toSet());
  }

  private static String shown(Map<String, AttributeValue> attributes, String name) {
    Set<String> texts = texts(attributes, name);
    return texts.isEmpty() ? "nothing" : String.join(", ", texts);
  }

  /** The text of a scalar, or of each member of a set. */
  private static Set<String> texts(Map<String, AttributeValue> attributes, String name) {
    AttributeValue value = attributes.get(name);
    if (value == null) {
      return Set.of();
    }
    boolean isSet = value.hasSs() || value.hasNs() || value.hasBs();
    return (isSet ? SdkForm.INSTANCE.members(value).stream() : Stream.of(value))
        .map(SdkForm.INSTANCE::text)
        .filter(Objects::nonNull)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Keys are made from this text, which only scalars have. */
  private static @Nullable String text(Map<String, AttributeValue> attributes, String name) {
    return SdkForm.INSTANCE.values(attributes).text(name);
  }
}
