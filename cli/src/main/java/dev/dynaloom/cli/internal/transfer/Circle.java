package dev.dynaloom.cli.internal.transfer;

import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.VersionNumbers;
import dev.dynaloom.runtime.internal.write.LoadedValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Values that refer to each other, none of which can be stored first as it is. */
record Circle(Schema schema, List<LoadedValue> members) {
  /** So many of the largest items fit the 4 MB of a transaction. */
  private static final int MOST_AT_ONCE = 10;

  private static final int ROWS_AT_ONCE = 100;

  /**
   * A small circle is one transaction. A large one is stored as it was made: without the optional
   * references, and then with them. Values that were never changed keep theirs, and so their
   * versions; they had no parent that a transaction could not hold.
   */
  List<LoadedValue> steps() {
    if (members.size() == 1 || (members.size() <= MOST_AT_ONCE && rows() <= ROWS_AT_ONCE)) {
      return List.of(together(members));
    }
    Set<RowKey> keys = members.stream().map(LoadedValue::key).collect(Collectors.toSet());
    Map<RowKey, LoadedValue> first = new LinkedHashMap<>();
    List<LoadedValue> second = new ArrayList<>();
    for (LoadedValue member : members) {
      Optional<List<LoadedValue>> halves = loosened(member, keys).map(member::halved);
      if (first.put(member.key(), halves.map(both -> both.get(0)).orElse(member)) != null) {
        throw new CommandFailure(
            "Line " + member.source() + ": withNext joins it to another line with its id.");
      }
      halves.ifPresent(both -> second.add(both.get(1)));
    }
    Function<RowKey, LoadedValue> value = key -> Objects.requireNonNull(first.get(key));
    List<List<RowKey>> order =
        ReferenceOrder.of(first.keySet(), key -> parentsAmong(value.apply(key), keys).values());
    return Stream.concat(
            order.stream().map(group -> together(group.stream().map(value).toList())),
            second.stream())
        .toList();
  }

  private static LoadedValue together(List<LoadedValue> values) {
    return values.get(0).with(values.subList(1, values.size()));
  }

  private int rows() {
    return members.stream()
        .map(member -> member.binding().writes())
        .mapToInt(writes -> writes.rowsWritten(Write.Kind.CREATE) + writes.counted().size())
        .sum();
  }

  /**
   * The value one version earlier, without those references into the circle that it can do without.
   */
  private Optional<Map<String, AttributeValue>> loosened(LoadedValue member, Set<RowKey> keys) {
    ValueType type = new ValueType(member.binding());
    String version = type.layout().version();
    VersionNumbers versions = member.binding().mapping().versions();
    if (type.layout().appendOnly()
        || (version != null
            && versions.of(member.attributes(), version) - versions.step()
                < versions.after(versions.start()))) {
      return Optional.empty();
    }
    Map<String, AttributeValue> loose = new HashMap<>(member.attributes());
    for (Reference reference : parentsAmong(member, keys).keySet()) {
      if (canDoWithout(type, loose, reference.field())) {
        loose.remove(reference.field());
      }
    }
    if (loose.size() == member.attributes().size()) {
      return Optional.empty();
    }
    if (version != null) {
      loose.put(version, AttributeValues.number(versions.of(loose, version) - versions.step()));
    }
    return Optional.of(loose);
  }

  /** A guard that only the loose value has might be claimed by every member of the circle. */
  private static boolean canDoWithout(
      ValueType type, Map<String, AttributeValue> value, String attribute) {
    Map<String, AttributeValue> without = new HashMap<>(value);
    without.remove(attribute);
    try {
      return !GivenValue.stored(type, without).containsKey(attribute)
          && guardsOf(type, value).containsAll(guardsOf(type, without));
    } catch (IllegalArgumentException required) {
      return false;
    }
  }

  private static List<RowKey> guardsOf(ValueType type, Map<String, AttributeValue> value) {
    return type.layout().rows(RowLayout.Role.GUARD).stream()
        .map(guard -> type.binding().rows().keyOf(guard, SdkForm.INSTANCE.values(value)))
        .filter(Objects::nonNull)
        .toList();
  }

  private Map<Reference, RowKey> parentsAmong(LoadedValue value, Set<RowKey> keys) {
    Map<Reference, RowKey> parents =
        new ValueType(value.binding()).nodesOf(schema, value.attributes());
    parents.values().retainAll(keys);
    return parents;
  }
}
