package dev.dynaloom.processor.internal.plan.derive;

import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.NodePartition;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.search.Search;
import java.util.List;
import java.util.Map;

/** One pass of the planner: every need with the key that serves it. */
public record KeyDesign(
    TableModel model,
    Indexes indexes,
    List<TypeDraft> drafts,
    List<CollectionDraft> collections,
    Map<TypeDraft, NodePartition> nodes,
    Search.Result search) {}
