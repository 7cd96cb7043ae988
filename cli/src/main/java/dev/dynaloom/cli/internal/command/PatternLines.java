package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.internal.rows.GroupTotals;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.query.CollectionRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Turns what a pattern reads into lines of output. A line that is no whole value has an entry that
 * {@code load} refuses.
 */
record PatternLines(Session session, PatternLayout pattern, ValueType type) {
  JsonObject ofRow(Map<String, AttributeValue> row) {
    if (session.layout().readsGroups(pattern)) {
      return ofGroup(row);
    }
    Binding binding = type.binding();
    if (pattern.projection().isEmpty()) {
      return ValuesOutput.line(type, binding.read(binding.upgraded(row), type::rewritten));
    }
    Map<String, AttributeValue> projected = binding.completeNarrow(row);
    projected
        .keySet()
        .removeIf(
            name -> !pattern.projection().contains(name) && !type.layout().id().contains(name));
    JsonObject line = ValuesOutput.line(type, projected);
    line.addProperty("partial", true);
    return line;
  }

  JsonObject ofVersion(HistoryEntry<?> entry) {
    JsonObject line = ValuesOutput.line(type, type.attributesOf(entry.value()));
    line.addProperty("kind", entry.kind().name());
    line.addProperty("at", entry.at().toString());
    entry.author().ifPresent(author -> line.addProperty("author", author));
    entry.reason().ifPresent(reason -> line.addProperty("reason", reason));
    return line;
  }

  static List<JsonObject> ofCollection(
      ModelNames names, PatternLayout pattern, CollectionRows rows) {
    if (pattern.members().isEmpty()) {
      return names.typesOf(pattern).stream()
          .flatMap(type -> lines(type, type.binding().mapping(), rows).stream())
          .toList();
    }
    List<JsonObject> all = new ArrayList<>();
    for (PatternLayout.Member member : pattern.members()) {
      ValueType type = names.type(names.schema().layout().ownerOf(member.kind()).name());
      all.addAll(lines(type, type.binding().mapping(), rows.of(member.name())));
    }
    return all;
  }

  private static <T, K extends ItemKey<T>> List<JsonObject> lines(
      ValueType type, Mapping<T, K, ?, ?> mapping, CollectionRows rows) {
    return rows.all(mapping).stream()
        .map(value -> ValuesOutput.line(type, mapping.write(value)))
        .toList();
  }

  /**
   * The parts of a group's key, and its figures under names such as {@code count} and {@code
   * sum.price}.
   */
  private JsonObject ofGroup(Map<String, AttributeValue> row) {
    AggregateLayout aggregate = session.layout().aggregate(pattern.kinds().get(0)).orElseThrow();
    RowKey key = session.schema().keyOf(row);
    GroupTotals totals = GroupTotals.read(row, SdkForm.INSTANCE);
    if (totals == null) {
      throw new CommandFailure("The group at " + key + " is damaged. Run 'rebuild-aggregates'.");
    }
    JsonObject group = new JsonObject();
    new TreeMap<>(new GroupIndexKeys(session.layout(), aggregate).partsOf(key))
        .forEach(group::addProperty);
    group.addProperty("count", totals.count());
    aggregate.summed().forEach(name -> group.addProperty("sum." + name, plain(totals.sum(name))));
    for (String name : aggregate.extremes()) {
      totals.min(name).ifPresent(least -> group.addProperty("min." + name, plain(least)));
      totals.max(name).ifPresent(most -> group.addProperty("max." + name, plain(most)));
    }
    JsonObject line = new JsonObject();
    line.addProperty("type", aggregate.name());
    line.add("value", group);
    return line;
  }

  private static BigDecimal plain(BigDecimal figure) {
    return new BigDecimal(figure.toPlainString());
  }
}
