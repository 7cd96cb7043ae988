package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What a draft says of its entity. Where a draft lacks something that the entity has, either its
 * writer did not know of it, or removed it. The draft lists the removals, so that code which knows
 * neither can tell them apart.
 */
final class DraftContents {
  private DraftContents() {}

  /** The put that commits a draft. */
  static Step put(Binding binding, Map<String, AttributeValue> draft) {
    Map<String, AttributeValue> value = fields(binding, draft);
    AttributeValue cuts = draft.get(Bookkeeping.CUTS);
    List<Change> exact =
        cuts == null
            ? List.of()
            : cuts.ss().stream()
                .<Change>map(name -> new Change.Assign(name, value.get(name)))
                .toList();
    return new Step(
        Write.Kind.PUT,
        CarriedNames.removeFrom(binding, value, draft.get(Bookkeeping.CARRIED)),
        exact,
        null);
  }

  /** The fields that the entity would have if the draft were committed. */
  static Map<String, AttributeValue> over(
      Binding binding, Map<String, AttributeValue> entity, Map<String, AttributeValue> draft) {
    Step put = put(binding, draft);
    Map<String, AttributeValue> value = binding.mapping().keepUnknown(entity, put.attributes());
    put.changes()
        .forEach(change -> value.compute(change.attribute(), (name, old) -> change.apply(old)));
    return value;
  }

  static Map<String, AttributeValue> fields(Binding binding, Map<String, AttributeValue> row) {
    return binding.rows().fieldsOf(binding.complete(row));
  }

  /**
   * The draft's {@link Bookkeeping#CUTS}, or null if it has none. Those of its last edit stay, as a
   * rewrite may yet give the entity such an attribute.
   */
  static @Nullable AttributeValue cuts(
      Binding binding,
      Map<String, AttributeValue> entity,
      Map<String, AttributeValue> value,
      @Nullable AttributeValue earlier) {
    Stream<String> kept =
        earlier == null
            ? Stream.of()
            : earlier.ss().stream().filter(name -> !value.containsKey(name));
    Stream<String> lost =
        entity.entrySet().stream()
            .filter(field -> loses(field.getValue(), value.get(field.getKey())))
            .map(Map.Entry::getKey);
    return cutsOf(binding, Stream.concat(kept, lost), value);
  }

  /**
   * These cuts, and the results of upgrades that the draft lacks. Else old code would commit its
   * digest beside a stale result on the entity's row.
   */
  static @Nullable AttributeValue cutsOf(
      Binding binding, Stream<String> cuts, Map<String, AttributeValue> draft) {
    Stream<String> absent =
        binding.type().upgrades().stream()
            .flatMap(upgrade -> upgrade.results().stream())
            .filter(result -> !draft.containsKey(result));
    return AttributeValues.setOf(
        Stream.concat(cuts, absent).distinct().sorted().map(AttributeValues::string).toList());
  }

  private static boolean loses(AttributeValue old, @Nullable AttributeValue next) {
    return next == null
        || old.m().entrySet().stream()
            .anyMatch(entry -> loses(entry.getValue(), next.m().get(entry.getKey())))
        || (old.l().stream().anyMatch(element -> element.hasM() || element.hasL())
            && !Comparisons.same(old, next));
  }
}
