package dev.dynaloom.processor.internal.plan.derive;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.processor.internal.lock.LeavingKeys;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.NodePartition;
import dev.dynaloom.processor.internal.plan.draft.Sides;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.search.Search;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One pass of the planner: every need with the key that serves it. */
public record KeyDesign(
    TableModel model,
    Indexes indexes,
    List<TypeDraft> drafts,
    List<CollectionDraft> collections,
    Map<TypeDraft, NodePartition> nodes,
    Search.Result search) {
  /** The stretch of its partition that a collection reads, or null if a prefix marks it out. */
  public PatternLayout.@Nullable Span spanOf(CollectionDraft.Match match) {
    List<Key> occupants =
        drafts.stream()
            .flatMap(draft -> draft.keys.stream())
            .filter(key -> Sides.isBefore(key) && key.partition().equals(match.partition()))
            .toList();
    return Sides.span(match.keys(), match.backwards(), occupants);
  }

  public List<LeavingKeys> leaving() {
    return drafts.stream()
        .flatMap(
            draft ->
                draft.leaving.keySet().stream()
                    .map(
                        key ->
                            new LeavingKeys(
                                draft.item.typeName(), key.kind(), draft.placementOf(key))))
        .toList();
  }
}
