package dev.dynaloom.processor.internal.plan.derive;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.Need;
import dev.dynaloom.processor.internal.plan.key.Slot;
import dev.dynaloom.processor.internal.plan.key.Widths;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Serves the patterns that are sorted by a total. A text key cannot follow an addition, so each
 * gets an index whose sort key is the total's own attribute.
 */
public record Rankings(TableModel model, @Nullable Lock lock, Indexes indexes) {

  public void serve(TypeDraft draft) {
    for (Need need : draft.needs) {
      if (need.isRanking) {
        Key key =
            draft.keys.stream()
                .filter(candidate -> serves(candidate, need))
                .findFirst()
                .orElseGet(() -> create(draft, need));
        if (!draft.keys.contains(key)) {
          draft.keys.add(key);
        }
        draft.served.put(need, key);
      }
    }
  }

  private boolean serves(Key key, Need need) {
    return key.index() != null
        && key.placement().sort().equals(sortKey(need))
        && key.shards() == need.options.shards()
        && Set.copyOf(key.partitionFields()).equals(Set.copyOf(need.by))
        && key.when().equals(need.coverage.beyond(key.placement().inputs()).toString())
        && indexes.holds(new Slot(Slot.Kind.GLOBAL, key.index()), need);
  }

  private Key create(TypeDraft draft, Need need) {
    String name = indexes.unborn(Set.of()).name();
    String total = need.sortBy.get(0).attribute();
    IndexLayout index =
        new IndexLayout(
            name,
            IndexLayout.Kind.GLOBAL,
            indexes.create(Slot.Kind.GLOBAL, name).partition(),
            List.of(new TypedAttribute(total, AttributeType.N)),
            IndexLayout.Projection.ALL,
            List.of());
    Widths widths = indexes.widths();
    indexes.add(
        widths.canBeNarrow(need)
            ? index.including(
                widths.projected(List.of(need)).stream()
                    .filter(each -> !each.equals(total))
                    .toList())
            : index);
    KeyTemplate partition =
        new Derivation(model, lock, Map.of())
            .ownPartition(draft, new Slot(Slot.Kind.GLOBAL, name), List.of(need), need.label);
    Placement placement = new Placement(name, List.of(partition), sortKey(need), When.ALWAYS);
    return key(draft, placement, need.coverage.beyond(placement.inputs()).toString());
  }

  private List<KeyTemplate> sortKey(Need need) {
    return List.of(
        new KeyTemplate(model.separator(), List.of(need.sortBy.get(0).withEncoding(Encoding.RAW))));
  }

  private static Key key(TypeDraft draft, Placement placement, String when) {
    return new Key(draft.item.typeName(), RowLayout.Role.MAIN, placement, when, List.of(), false);
  }
}
