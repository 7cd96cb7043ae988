package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.range.ScanPart;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.read.UnreadableRows;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Splits a selection's tests between DynamoDB and this process, and runs the latter. */
final class Sieve {
  private final Session session;
  private final PatternLayout pattern;
  private final IndexLayout index;
  private final @Nullable String typeAttribute;
  private final @Nullable Predicate<Values> trim;
  private final @Nullable Expr remote;
  private final @Nullable Expr local;

  /** Set where a test needs the whole value, which only patterns of one type do. */
  private final @Nullable Binding binding;

  private final UnreadableRows unreadable;

  /** Made once, not for each row. */
  private final Function<Map<String, AttributeValue>, @Nullable Map<String, AttributeValue>>
      sifting = this::sift;

  private final boolean scan;
  private final List<Binding> withLateTotals;

  /**
   * Set where rows are whole and may need an upgrade; it then has the attributes that are tested.
   */
  private final @Nullable Upgrading upgrading;

  /**
   * An entry of a narrow index or lookup has no old form, and is read only once it is backfilled.
   */
  private record Upgrading(Binding binding, Set<String> tested, List<String> returned) {}

  Sieve(Selection selection, @Nullable Predicate<Values> trim, boolean keysOnly) {
    this.session = selection.session();
    this.pattern = selection.pattern();
    this.index = session.layout().index(pattern.index());
    this.typeAttribute = session.layout().typeAttribute();
    this.trim = trim;
    this.unreadable = selection.options().unreadable();
    this.scan = selection.isScan();
    this.withLateTotals =
        selection.options().incompleteAllowed() ? List.of() : selection.withLateTotals();
    Expr filter = selection.filter();
    boolean tooLong = filter != null && !filter.isShort();
    // What DynamoDB cannot judge, it can still narrow down, if that leaves the filter short.
    boolean narrows =
        filter != null && !tooLong && !filter.isExact() && filter.necessary().isShort();
    List<Expr> sent = new ArrayList<>();
    List<Expr> kept = new ArrayList<>();
    boolean selects = scan || !pattern.filter().equals(When.ALWAYS);
    Binding owner = filter != null || selects ? owner() : null;
    if (filter != null && owner != null) {
      for (Expr part : filter.conjuncts()) {
        part.attributes().forEach(attribute -> requireStored(owner, attribute));
        boolean here =
            tooLong
                || pattern.fetches()
                || part.attributes().stream().anyMatch(name -> isLocal(owner, name));
        if (here || !part.isExact()) {
          kept.add(part);
        }
        if (!here && narrows) {
          sent.add(part.necessary());
        } else if (!here && part.isExact()) {
          sent.add(part);
        }
      }
    }
    if (scan && typeAttribute != null) {
      AttributeValue kind = AttributeValues.string(pattern.kinds().get(0));
      sent.add(Expr.is(typeAttribute, kind).or(Expr.lacks(typeAttribute)));
    }
    this.remote = Expr.allOf(sent);
    this.local = Expr.allOf(kept);
    this.binding = selects || local != null ? owner : null;
    this.upgrading =
        binding != null || !pattern.projection().isEmpty() ? upgrading(keysOnly) : null;
  }

  private @Nullable Upgrading upgrading(boolean keysOnly) {
    TypeLayout type = session.layout().ownerOf(pattern.kinds().get(0));
    boolean whole =
        pattern.fetches()
            || (index.projection() == IndexLayout.Projection.ALL
                && type.row(pattern.kinds().get(0)).only().isEmpty());
    if (!whole || (type.upgrades().isEmpty() && type.oldestReadable() == 0)) {
      return null;
    }
    Set<String> tested = new HashSet<>(pattern.filter().inputs());
    if (local != null) {
      tested.addAll(local.attributes());
    }
    if (scan) {
      ScanPart.of(session.layout(), pattern).forEach(part -> tested.add(part.attribute()));
    }
    return new Upgrading(owner(), tested, keysOnly ? List.of() : pattern.projection());
  }

  @Nullable Expr remote() {
    return remote;
  }

  @Nullable Expr local() {
    return local;
  }

  /** The row as its reader takes it, or null if it is no result. */
  @Nullable Map<String, AttributeValue> sifted(Map<String, AttributeValue> stored) {
    return unreadable.read(stored, sifting);
  }

  private @Nullable Map<String, AttributeValue> sift(Map<String, AttributeValue> stored) {
    return keeps(stored) ? completed(stored) : null;
  }

  private boolean keeps(Map<String, AttributeValue> stored) {
    if (!isOfKind(stored) || session.isExpired(stored)) {
      return false;
    }
    Map<String, AttributeValue> row =
        upgrading == null || upgrading.tested().isEmpty()
            ? stored
            : upgrading.binding().upgraded(stored, upgrading.tested());
    if (trim != null && !trim.test(withDefaults(row))) {
      return false;
    }
    if (binding == null) {
      return true;
    }
    // A copy would make every value of a row that is still a response's bytes.
    Map<String, AttributeValue> value =
        binding.storesAllAsRead() ? withId(row) : binding.completeNarrow(withId(row));
    // A scan meets a symmetric edge at both its ends.
    return (local == null || local.test(value))
        && pattern.filter().holds(SdkForm.INSTANCE.values(value))
        && !(scan && binding.rows().isReversed(value));
  }

  /** The row as a narrow record is read from it. A whole value's reader upgrades by itself. */
  private Map<String, AttributeValue> completed(Map<String, AttributeValue> stored) {
    Map<String, AttributeValue> row = stored;
    for (int i = 0; i < withLateTotals.size(); i++) {
      Binding parent = withLateTotals.get(i);
      row = parent.owns(stored) ? new LateTotals(session, parent).hiddenIn(stored) : row;
    }
    if (upgrading == null || upgrading.returned().isEmpty()) {
      return withId(row);
    }
    Map<String, AttributeValue> upgraded =
        new HashMap<>(upgrading.binding().upgraded(row, upgrading.returned()));
    // The order and the cursor are those of the row's own key, which a value may have replaced.
    upgraded.putAll(session.schema().attributesOf(session.schema().keyOf(stored)));
    return upgraded;
  }

  /** The row with its id, which a narrow index may hold only in the table's key. */
  private Map<String, AttributeValue> withId(Map<String, AttributeValue> row) {
    return index.projection() == IndexLayout.Projection.ALL
        ? row
        : session.schema().storedRows().withId(row);
  }

  /** The attributes to ask for so that {@link #keeps}, a merge and a cursor have what they need. */
  Set<String> projection(List<String> wanted) {
    Set<String> names = new LinkedHashSet<>(wanted);
    Layout layout = session.layout();
    layout.primary().keys().forEach(key -> names.add(key.name()));
    index.keys().forEach(key -> names.add(key.name()));
    names.addAll(layout.statusAttributes());
    names.addAll(pattern.filter().inputs());
    if (local != null) {
      names.addAll(local.attributes());
    }
    if (trim != null) {
      pattern.sort().forEach(template -> names.addAll(template.inputs()));
      pattern.partition().stream()
          .flatMap(template -> template.fields().stream())
          .filter(field -> field.timePattern() != null || field.modifiers().prefix() > 0)
          .forEach(field -> names.add(field.attribute()));
      if (scan) {
        ScanPart.of(layout, pattern).forEach(part -> names.add(part.attribute()));
      }
    }
    if (layout.readsGroups(pattern)) {
      return names;
    }
    TypeLayout type = owner().type();
    if (scan) {
      names.addAll(type.id());
    }
    names.addAll(layout.keysThatHoldFields(type, type.row(pattern.kinds().get(0))));
    if (upgrading != null) {
      names.addAll(upgrading.binding().upgrades().neededFor(upgrading.tested()));
      names.addAll(upgrading.binding().upgrades().neededFor(upgrading.returned()));
    }
    // A local index would fetch the others from the table, at the price of the whole item.
    names.removeIf(name -> !isProjected(name));
    return names;
  }

  /** A row that lacks a field has its keys from the default, so it is judged by that too. */
  private Values withDefaults(Map<String, AttributeValue> row) {
    Values stored = SdkForm.INSTANCE.values(row);
    return attribute -> {
      String text = stored.text(attribute);
      StoredRows.Kind kind =
          text == null && isProjected(attribute) ? session.schema().storedRows().kindOf(row) : null;
      return kind == null
          ? text
          : SdkForm.INSTANCE
              .values(session.schema().binding(kind.type().name()).mapping().defaults())
              .text(attribute);
    };
  }

  private boolean isOfKind(Map<String, AttributeValue> row) {
    AttributeValue declared = typeAttribute == null ? null : row.get(typeAttribute);
    if (declared != null && declared.s() != null) {
      return pattern.kinds().contains(declared.s());
    }
    StoredRows.Kind kind = session.schema().storedRows().kindOf(row);
    // Without a type attribute, nothing but a group can have its keys.
    return kind == null
        ? session.layout().readsGroups(pattern)
        : pattern.kinds().contains(kind.row().kind());
  }

  /**
   * DynamoDB refuses a query's filter on a key, and knows no default, no upgrade and no field
   * inside a key.
   */
  private boolean isLocal(Binding owner, String attribute) {
    return (!scan && isKey(attribute))
        || !isProjected(attribute)
        || owner.upgrades().gives(attribute)
        || owner.mapping().defaults().containsKey(attribute)
        || owner.type().keyOnly().stream().anyMatch(field -> field.name().equals(attribute));
  }

  private void requireStored(Binding owner, String attribute) {
    List<String> only = owner.type().row(pattern.kinds().get(0)).only();
    boolean stored =
        pattern.fetches()
            || owner.type().id().contains(attribute)
            || (isProjected(attribute) && (only.isEmpty() || only.contains(attribute)));
    if (!stored) {
      throw new IllegalArgumentException(
          "%s cannot filter on %s, which its rows do not hold. Add the field to the record that the pattern returns"
              .formatted(pattern.name(), attribute));
    }
  }

  private boolean isProjected(String attribute) {
    return pattern.fetches() || index.holds(attribute) || isKey(attribute);
  }

  private boolean isKey(String attribute) {
    return Stream.concat(index.keys().stream(), session.layout().primary().keys().stream())
        .anyMatch(key -> key.name().equals(attribute));
  }

  private Binding owner() {
    return session.schema().binding(session.layout().ownerOf(pattern.kinds().get(0)).name());
  }
}
