package dev.dynaloom.acceptance.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.bounds.Ranking.Entry;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.PageWalk;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Random;

/** Pages turn round among rows with one index key, and on the bounds of a range. */
class TiedKeysTest {
  @OnBothEngines
  void noRowIsLostOrRepeated(Sandbox sandbox) {
    RankingTable db = RankingTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    for (String entry : List.of("aB", "bA", "cB", "dB", "eC", "fA", "gB", "hC")) {
      db.entry().create(new Entry("go", entry.substring(0, 1), entry.substring(1)));
    }
    Random random = new Random(5);

    for (Query<Entry, ?> query :
        List.<Query<Entry, ?>>of(
            db.entry().graded("go"),
            db.entry().graded("go").grade("B"),
            db.entry().graded("go").grade(KeyRange.between("A", "B")),
            db.entry().players("go").player(KeyRange.between("b", "f")))) {
      for (Query<Entry, ?> directed : List.<Query<Entry, ?>>of(query, query.descending())) {
        List<Entry> all = directed.list();
        assertThat(all).hasSizeGreaterThan(3);
        PageWalk.check(directed, all, random, directed.explain().toString());
        for (int gap = 1; gap < all.size(); gap++) {
          String after = directed.page(gap, null).cursor().orElseThrow();
          String before = directed.pageBefore(all.size() - gap, null).cursor().orElseThrow();
          assertThat(directed.pageBefore(9, after).items()).isEqualTo(all.subList(0, gap));
          assertThat(directed.page(9, before).items()).isEqualTo(all.subList(gap, all.size()));
        }
      }
    }
  }
}
