package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Lists the edges at one end of which a node stands. The answer may lag, so callers check counts.
 */
final class EdgeListing {
  private EdgeListing() {}

  static Op<List<ValueWrite>> of(
      Session session, Ends.Incidence incidence, Map<String, AttributeValue> nodeId, int limit) {
    Binding<?, ?, ?, ?> edge = session.schema().binding(incidence.edge().name());
    PatternLayout pattern =
        session.layout().pattern(Objects.requireNonNull(incidence.end().listing()));
    Values end = SdkForm.INSTANCE.values(Ends.asEnd(session.schema(), incidence.end(), nodeId));
    boolean consistent = session.layout().index(pattern.index()).kind() != IndexLayout.Kind.GLOBAL;
    // The counts, not a finished backfill, say whether the listing is whole.
    return Selection.of(session, pattern, end)
        .with(
            options ->
                (consistent ? options.withConsistent() : options)
                    .withIncompleteAllowed()
                    .withLimit(limit))
        .rows()
        .map(rows -> rows.stream().map(row -> ValueWrite.of(edge, edge.idOf(row))).toList());
  }
}
