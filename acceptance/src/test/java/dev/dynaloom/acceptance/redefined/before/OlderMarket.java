package dev.dynaloom.acceptance.redefined.before;

import dev.dynaloom.acceptance.redefined.before.Market.Apple;
import dev.dynaloom.acceptance.redefined.before.Market.Crate;
import dev.dynaloom.acceptance.redefined.before.Market.Desk;
import dev.dynaloom.acceptance.redefined.before.Market.Drawer;
import dev.dynaloom.acceptance.redefined.before.Market.Grade;
import dev.dynaloom.acceptance.redefined.before.Market.Sale;
import dev.dynaloom.acceptance.redefined.before.Market.Shop;
import dev.dynaloom.acceptance.redefined.before.Market.Stall;
import dev.dynaloom.acceptance.redefined.before.Market.Till;
import dev.dynaloom.acceptance.redefined.before.Market.Town;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.Set;

/** The first release at work, in words that do not clash with the second's classes. */
public final class OlderMarket {
  private final Sandbox sandbox;
  private final MarketTable db;

  public OlderMarket(Sandbox sandbox) {
    this.sandbox = sandbox;
    this.db = MarketTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  public void foundYork() {
    db.town().create(new Town(1, "York"));
    db.shop().create(new Shop(1, 1, null));
    db.stall().create(new Stall(1, 1, null));
  }

  public void renameYork(String name) {
    db.town().update(TownKey.of(1), town -> town.name(name));
  }

  public void sell(long id, String shop, String kind, Instant until) {
    db.sale().create(new Sale(id, "north", shop, kind, until));
  }

  public long salesOf(String shop) {
    return db.sale().takings("north", shop).orElseThrow().count();
  }

  public void countCoinsByHand(long coins) {
    db.till().create(new Till(1, coins));
  }

  public void fillCrate(String... grades) {
    db.crate().create(new Crate(1, null, 0));
    for (int i = 0; i < grades.length; i++) {
      db.apple().create(new Apple(i, 1, Grade.valueOf(grades[i])));
    }
  }

  public void furnish(String firm) {
    db.desk().create(new Desk(firm, 1));
    db.drawer().create(new Drawer(firm, 1, 1));
  }

  public void consume() {
    db.changeConsumer().poller(sandbox.streamsClient(), "market").poll();
  }

  public static void sellTickets(Sandbox sandbox, Instant until, long... prices) {
    KioskTable kiosk = KioskTable.on(sandbox.client(), sandbox.name());
    kiosk.createTable();
    for (int i = 0; i < prices.length; i++) {
      kiosk.ticket().create(new Kiosk.Ticket(i, prices[i], until));
    }
    kiosk.changeConsumer().poller(sandbox.streamsClient(), "kiosk").poll();
  }

  public static void openAnArcade(Sandbox sandbox, String city) {
    ArcadeTable arcade = ArcadeTable.on(sandbox.client(), sandbox.name());
    arcade.createTable();
    arcade.hall().create(new Arcade.Hall(1, city));
    arcade.machine().create(new Arcade.Machine(1, 1));
    arcade.notice().create(new Arcade.Notice(1, 1));
  }

  public static void draftAPoster(Sandbox sandbox, Instant until, String text) {
    KioskTable kiosk = KioskTable.on(sandbox.client(), sandbox.name());
    kiosk.createTable();
    kiosk.poster().create(new Kiosk.Poster(1, "", 0, until));
    kiosk.poster().updateDraft(PosterKey.of(1), poster -> poster.text(text));
  }

  public static void stockASnack(Sandbox sandbox, String kind) {
    KioskTable kiosk = KioskTable.on(sandbox.client(), sandbox.name());
    kiosk.createTable();
    kiosk.snack().create(new Kiosk.Snack(1, kind));
    kiosk.changeConsumer().poller(sandbox.streamsClient(), "kiosk").poll();
  }

  public static void openBooth(Sandbox sandbox) {
    BoothTable.on(sandbox.client(), sandbox.name()).createTable();
  }

  public static void consumeBooth(Sandbox sandbox) {
    BoothTable.on(sandbox.client(), sandbox.name())
        .changeConsumer()
        .poller(sandbox.streamsClient(), "booth")
        .poll();
  }

  /**
   * A rotten pear in basket 1, its row, drafts of two signs, and a tip at the gate that names no
   * picker.
   */
  public static void plantOrchard(Sandbox sandbox, Instant tipExpires) {
    OrchardTable orchard = OrchardTable.on(sandbox.client(), sandbox.name());
    orchard.createTable();
    orchard.tree().create(new Orchard.Tree(1, Grade.ROTTEN));
    orchard.basket().create(new Orchard.Basket(1, 0));
    orchard.pear().create(new Orchard.Pear(1, 1, 1, null));
    orchard.sign().putDraft(new Orchard.Sign(1, Grade.ROTTEN, "Cheap", 0));
    orchard.sign().putDraft(new Orchard.Sign(2, Grade.FINE, null, 0));
    orchard.row().create(new Orchard.Row(1, Set.of(Grade.ROTTEN, Grade.FINE)));
    orchard.tip().create(new Orchard.Tip(1, "north", null, tipExpires));
    orchard.changeConsumer().poller(sandbox.streamsClient(), "orchard").poll();
  }

  public static long tipsAtTheGate(Sandbox sandbox) {
    return OrchardTable.on(sandbox.client(), sandbox.name())
        .tip()
        .given("north")
        .map(TipGiven::count)
        .orElse(0L);
  }

  public static void reprice(Sandbox sandbox, long pass, long price) {
    BoothTable.on(sandbox.client(), sandbox.name())
        .pass()
        .update(PassKey.of(pass), changes -> changes.price(price));
  }
}
