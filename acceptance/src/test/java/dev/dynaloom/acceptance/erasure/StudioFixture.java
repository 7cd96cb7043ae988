package dev.dynaloom.acceptance.erasure;

import dev.dynaloom.acceptance.erasure.Studio.Artist;
import dev.dynaloom.acceptance.erasure.Studio.Receipt;
import dev.dynaloom.acceptance.erasure.Studio.Sketch;
import dev.dynaloom.acceptance.erasure.Studio.Viewing;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** Two shared artists, and two tenants of which one's id begins the other's. */
@EngineTest
abstract class StudioFixture {
  static final String OWN = "acme";
  static final String OTHER = "acme2";
  static final ArtistKey ANN = ArtistKey.of(1);

  Sandbox sandbox;
  StudioTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = StudioTable.on(sandbox.client(), Faults.options(sandbox));
    db.createTable();
    db.artist().putAll(List.of(new Artist(1, 0), new Artist(2, 0)));
    fill(OTHER);
  }

  /** Gives the tenant every kind of row, through its own table. */
  void fill(String org) {
    StudioTable own = db.forTenant(org);
    own.transaction(
        "first",
        tx -> {
          tx.sketch().create(sketch(org, 1, null));
          tx.sketch().create(sketch(org, 2, 1L));
          tx.viewing().link(new Viewing(org, 1, 1, "fine"));
          tx.receipt().create(new Receipt(org, 1, Instant.now().minusSeconds(60)));
        });
    own.sketch().updateDraft(SketchKey.of(org, 1), sketch -> sketch.title("Draft"));
  }

  static Sketch sketch(String org, long id, Long after) {
    return new Sketch(org, id, 1, after, org + "-" + id, "Tree", 0);
  }
}
