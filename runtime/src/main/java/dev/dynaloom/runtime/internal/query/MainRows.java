package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.read.UnreadableRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads what a pattern's rows lack from the main rows of their values. */
final class MainRows {
  private final Session session;
  private final PatternLayout pattern;
  private final Binding binding;
  private final RowLayout kind;
  private final Set<String> keys = new LinkedHashSet<>();
  private final Set<String> wanted;
  private final UnreadableRows unreadable;

  private record Pointer(Map<String, AttributeValue> row, RowKey main) {}

  /** Reads these attributes, or all if there are none. */
  MainRows(Selection selection, Set<String> attributes) {
    this.session = selection.session();
    this.pattern = selection.pattern();
    this.unreadable = selection.options().unreadable();
    Layout layout = session.layout();
    this.binding = session.schema().binding(layout.ownerOf(pattern.kinds().get(0)).name());
    this.kind = binding.type().row(pattern.kinds().get(0));
    layout.primary().keys().forEach(key -> keys.add(key.name()));
    layout.index(pattern.index()).keys().forEach(key -> keys.add(key.name()));
    this.wanted = new LinkedHashSet<>(attributes);
    if (!wanted.isEmpty()) {
      wanted.addAll(layout.keysThatHoldFields(binding.type(), binding.type().main()));
      if (isLookup()) {
        wanted.add(Bookkeeping.OWN);
      }
    }
  }

  /** What the query itself must ask for. */
  Set<String> pointers() {
    Set<String> names = new LinkedHashSet<>(keys);
    if (isLookup()) {
      names.addAll(binding.type().id());
    }
    return names;
  }

  /**
   * Gives each row its value's attributes. One whose value has left that place since is skipped: it
   * might no longer match, and would be out of order.
   */
  Op<List<Map<String, AttributeValue>>> of(List<Map<String, AttributeValue>> rows) {
    List<Pointer> pointers = new ArrayList<>();
    for (Map<String, AttributeValue> row : rows) {
      RowKey main = unreadable.read(row, this::mainKey);
      if (main != null) {
        pointers.add(new Pointer(row, main));
      }
    }
    return RowReads.consistent(
            session,
            pattern.name(),
            pointers.stream().map(Pointer::main).toList(),
            List.copyOf(wanted))
        .map(
            found -> {
              List<Map<String, AttributeValue>> whole = new ArrayList<>();
              for (Pointer pointer : pointers) {
                Optional.ofNullable(found.get(pointer.main()))
                    .map(
                        main ->
                            unreadable.<Map<String, AttributeValue>>read(
                                main, stored -> joined(pointer.row(), stored)))
                    .ifPresent(whole::add);
              }
              return whole;
            });
  }

  private @Nullable Map<String, AttributeValue> joined(
      Map<String, AttributeValue> row, Map<String, AttributeValue> main) {
    if (!isStillAt(row, main) || session.isExpired(main)) {
      return null;
    }
    return isLookup() ? asLookupRow(row, main) : main;
  }

  private boolean isLookup() {
    return kind.role() == RowLayout.Role.LOOKUP;
  }

  private RowKey mainKey(Map<String, AttributeValue> row) {
    return isLookup() ? binding.rowKeyOf(binding.completeNarrow(row)) : session.schema().keyOf(row);
  }

  private boolean isStillAt(Map<String, AttributeValue> row, Map<String, AttributeValue> main) {
    return isLookup()
        ? session.schema().keysIn(main.get(Bookkeeping.OWN)).contains(session.schema().keyOf(row))
        : keys.stream().allMatch(key -> Objects.equals(row.get(key), main.get(key)));
  }

  /** The order and the cursor are those of the lookup row's keys. */
  private Map<String, AttributeValue> asLookupRow(
      Map<String, AttributeValue> row, Map<String, AttributeValue> main) {
    // Once it looks like a narrow row, nothing would upgrade it.
    Map<String, AttributeValue> current =
        wanted.isEmpty() ? binding.upgraded(main) : binding.upgraded(main, wanted);
    Map<String, AttributeValue> whole =
        new HashMap<>(
            session
                .schema()
                .storedRows()
                .withKeyOnly(new StoredRows.Kind(binding.type(), binding.type().main()), current));
    whole.putAll(session.schema().internalRow(kind.kind(), session.schema().keyOf(row)));
    return whole;
  }
}
