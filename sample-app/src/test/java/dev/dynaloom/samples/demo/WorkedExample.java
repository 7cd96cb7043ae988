package dev.dynaloom.samples.demo;

import dev.dynaloom.samples.audiobooks.AudiobooksExample;
import dev.dynaloom.samples.blog.BlogExample;
import dev.dynaloom.samples.catalogue.CatalogueExample;
import dev.dynaloom.samples.delivery.DeliveryExample;
import dev.dynaloom.samples.documents.DocumentsExample;
import dev.dynaloom.samples.feedback.FeedbackExample;
import dev.dynaloom.samples.friends.FriendsExample;
import dev.dynaloom.samples.games.GamesExample;
import dev.dynaloom.samples.offices.OfficesExample;
import dev.dynaloom.samples.orders.OrdersExample;
import dev.dynaloom.samples.resolver.ResolverExample;
import dev.dynaloom.samples.sensors.SensorsExample;
import java.util.List;

/** The twelve examples, in the manual's order. */
enum WorkedExample {
  BLOG("Posts and tags, many to many"),
  FRIENDS("A graph of people and places"),
  ORDERS("The table, a local index and a global one"),
  GAMES("A composite sort key in place of a filter"),
  OFFICES("A hierarchy in one sort key"),
  CATALOGUE("Books, albums and videos on one index"),
  DOCUMENTS("Drafts and version history"),
  RESOLVER("Writes that are all or nothing"),
  DELIVERY("A delivery service, with twelve questions"),
  AUDIOBOOKS("Twenty questions on three indexes"),
  SENSORS("Time buckets, expiry and aggregates"),
  FEEDBACK("Lambda handlers and restricted attributes");

  private final String title;

  WorkedExample(String title) {
    this.title = title;
  }

  int number() {
    return List.of(values()).indexOf(this) + 1;
  }

  String title() {
    return title;
  }

  /** Creates the example's table and stores its data. */
  Example load(Stage stage) {
    return switch (this) {
      case BLOG -> new BlogExample(stage);
      case FRIENDS -> new FriendsExample(stage);
      case ORDERS -> new OrdersExample(stage);
      case GAMES -> new GamesExample(stage);
      case OFFICES -> new OfficesExample(stage);
      case CATALOGUE -> new CatalogueExample(stage);
      case DOCUMENTS -> new DocumentsExample(stage);
      case RESOLVER -> new ResolverExample(stage);
      case DELIVERY -> new DeliveryExample(stage);
      case AUDIOBOOKS -> new AudiobooksExample(stage);
      case SENSORS -> new SensorsExample(stage);
      case FEEDBACK -> new FeedbackExample(stage);
    };
  }
}
