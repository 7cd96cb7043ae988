package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.PatternLayout.Member;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The members of an item collection, or of a node with its edges, and where their rows are. */
final class Members {
  private final Selection selection;
  private final Layout layout;
  private final PatternLayout pattern;

  /** A row that is part of the result. */
  record Row(Member member, StoredRows.Kind kind, Map<String, AttributeValue> attributes) {}

  Members(Selection selection) {
    this.selection = selection;
    this.layout = selection.session().layout();
    PatternLayout declared = selection.pattern();
    this.pattern = declared.members().isEmpty() ? declared.withMembers(ofNode(declared)) : declared;
  }

  /** Those that the result holds in an {@code Optional}. */
  List<Member> singles() {
    return pattern.members().stream().filter(Member::single).toList();
  }

  /** Null if the row is of a member's type, but has the keys of no member. */
  @Nullable Row identify(Map<String, AttributeValue> row) {
    StoredRows.Kind kind =
        Objects.requireNonNull(selection.session().schema().storedRows().kindOf(row));
    List<TypedAttribute> sort = layout.index(pattern.index()).sort();
    String sortKey = sort.isEmpty() ? "" : SdkForm.INSTANCE.values(row).text(sort.get(0).name());
    Member member = pattern.memberOf(kind.row().kind(), Objects.requireNonNull(sortKey));
    return member == null ? null : new Row(member, kind, row);
  }

  /** The query for a single member alone. It needs no right that the collection's does not. */
  Selection only(Member single) {
    RowLayout row = layout.ownerOf(single.kind()).row(single.kind());
    int position = selection.pattern().members().indexOf(single);
    Placement keys =
        Stream.concat(Stream.of(row.key()), row.indexes().stream())
            .filter(each -> selection.pattern().reads(position, each))
            .findFirst()
            .orElseThrow();
    Map<String, String> ownNames = new HashMap<>();
    pairFields(pattern.partition(), keys.partition(), ownNames);
    pairFields(pattern.sort(), keys.sort(), ownNames);
    List<String> by = pattern.by().stream().map(name -> ownNames.getOrDefault(name, name)).toList();
    return selection
        .continued(
            PatternLayout.query(pattern.name(), List.of(single.kind()), keys, by, List.of()),
            List.of())
        .with(options -> options.withLimit(1));
  }

  /** Members may have their own names for a shared part, which is at the same place in each key. */
  private static void pairFields(
      List<KeyTemplate> shared, List<KeyTemplate> own, Map<String, String> ownNames) {
    for (int i = 0; i < shared.size(); i++) {
      List<KeyPart.Field> fields = shared.get(i).fields();
      for (int j = 0; j < fields.size(); j++) {
        ownNames.put(fields.get(j).name(), own.get(i).fields().get(j).name());
      }
    }
  }

  /** The node's kind comes first, then one for each way that an edge is stored beside it. */
  private static List<Member> ofNode(PatternLayout withEdges) {
    List<Member> members = new ArrayList<>();
    for (String kind : withEdges.kinds()) {
      members.add(new Member(kind, kind, members.isEmpty(), ""));
    }
    return members;
  }
}
