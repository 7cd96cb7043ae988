package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.Cast;
import dev.dynaloom.acceptance.release02.Orchard.Pear;
import dev.dynaloom.acceptance.release02.Orchard.Tree;
import dev.dynaloom.acceptance.release02.OrchardAsyncTable;
import dev.dynaloom.acceptance.release02.OrchardTable;
import dev.dynaloom.acceptance.release02.PearKey;
import dev.dynaloom.acceptance.release02.PearPicked;
import dev.dynaloom.acceptance.release02.PearRows;
import dev.dynaloom.acceptance.release02.TreeKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class OrchardClientTest {
  private static final TreeKey TREE = TreeKey.of(1, 2);
  private static final PearKey PEAR = PearKey.of(150);

  @Test
  void blocking(TestTable table) {
    OrchardTable db = OrchardTable.on(table.client(), table.name());
    db.createTable();
    db.transaction(
        tx -> {
          tx.tree().create(new Tree(1, 2, "Bosc", 0));
          tx.pear().create(new Pear(150, 1, 2, ""));
        });

    db.tree()
        .update(
            TREE,
            tree -> tree.kind("Comice"),
            c ->
                c.exists()
                    .and(c.row().eq(1))
                    .and(c.number().eq(2))
                    .and(c.kind().eq("Bosc"))
                    .and(c.weight().eq(150L)));
    db.pear()
        .update(
            PEAR,
            pear -> pear.row(1).tree(2),
            c ->
                c.exists()
                    .and(c.id().eq(150))
                    .and(c.row().eq(1))
                    .and(c.tree().eq(2))
                    .and(c.kind().eq("Bosc")));
    db.changeConsumer().rebuildAggregates();

    assertThat(db.pear().byTree(1, 2).list()).containsExactly(PEAR);
    assertThat(db.pear().picked(1).map(PearPicked::count)).contains(1L);
    assertThat(db.pear().rows().list())
        .containsExactly(new PearRows(1, new PearPicked(1)))
        .allMatch(group -> group.row() == group.figures().count());
  }

  @Test
  void withFutures(TestTable table) {
    OrchardAsyncTable db = OrchardAsyncTable.on(table.asyncClient(), table.name());
    db.createTable().join();
    db.tree().putAll(List.of(new Tree(0, 0, "Bosc", 0), new Tree(1, 2, "Comice", 0))).join();
    db.pear().create(new Pear(150, 0, 0, "")).join();

    assertThat(db.pear().update(PEAR, pear -> pear.addRow(1).addTree(2)).join().kind())
        .isEqualTo("Comice");

    assertThat(db.pear().byTree(1, 2).list().join()).containsExactly(PEAR);
    assertThat(db.pear().picked(1).join()).isEmpty();
    assertThat(db.pear().rows().list().join()).isEmpty();
  }

  @Test
  void keysAndTables(TestTable table) {
    TableOptions options = Cast.options(table.name());

    assertThat(TreeKey.parse(TREE.partitionKey(), TREE.sortKey()))
        .isEqualTo(TreeKey.of(new Tree(1, 2, "", 0)))
        .isEqualTo(new TreeKey(TREE.row(), TREE.number()));
    assertThat(PearKey.parse(PEAR.partitionKey(), PEAR.sortKey()))
        .isEqualTo(PearKey.of(new Pear(150, 0, 0, "")))
        .isEqualTo(new PearKey(PEAR.id()));
    assertThat(
            List.of(
                OrchardTable.on(table.client()).tableName(),
                OrchardAsyncTable.on(table.asyncClient()).tableName()))
        .containsOnly("release-orchard");
    assertThat(
            List.of(
                OrchardTable.on(table.client(), options).tableName(),
                OrchardAsyncTable.on(table.asyncClient(), options).tableName()))
        .containsOnly(table.name());
  }
}
