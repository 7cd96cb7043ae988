package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;

/** One type with the patterns "plain" and "sharded", both by group and sorted by name. */
final class Fixture {
  private Fixture() {}

  static Session session() {
    KeyTemplate id = KeyTemplate.parse('#', "T#{id:long}");
    KeyTemplate sort = KeyTemplate.parse('#', "T#{name:text:sorted}#");
    KeyPart shard = new KeyPart.Shard(3, id.fields());
    KeyPart group = new KeyPart.Field("group", ScalarType.TEXT, Encoding.NATURAL);
    Placement plain =
        Placement.inIndex(
            "G", new KeyTemplate('#', List.of(new KeyPart.Literal("T#"), group)), sort);
    Placement sharded =
        Placement.inIndex(
            "G",
            new KeyTemplate(
                '#', List.of(new KeyPart.Literal("T#"), shard, new KeyPart.Literal("#"), group)),
            sort);
    RowLayout row = RowLayout.of("T", RowLayout.Role.MAIN, Placement.inTable(id, id), plain);
    Layout layout =
        new Layout(
            "t",
            IndexLayout.table("PK", "SK"),
            List.of(IndexLayout.global("G", "GPK", "GSK")),
            "_type",
            null,
            false,
            List.of(
                TypeLayout.of("T", List.of("id", "group", "name"), List.of("id"), List.of(row))),
            List.of(
                PatternLayout.query(
                    "plain", List.of("T"), plain, List.of("group"), List.of("name")),
                PatternLayout.query(
                    "sharded", List.of("T"), sharded, List.of("group"), List.of("name"))),
            List.of(),
            List.of());
    return Session.of(new Schema(layout, List.of()), TableOptions.defaults());
  }
}
