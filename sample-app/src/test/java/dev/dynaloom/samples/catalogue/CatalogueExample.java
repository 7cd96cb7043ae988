package dev.dynaloom.samples.catalogue;

import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.util.List;
import java.util.Optional;

/** Two books, two albums and two videos. */
public final class CatalogueExample implements Example {
  private static final Book PERSUASION = new Book(1, "Persuasion", "Jane Austen");
  private static final Book DRACULA = new Book(2, "Dracula", "Bram Stoker");
  private static final Album ENIGMA = new Album(1, "Enigma Variations", "Edward Elgar");
  private static final Album PLANETS = new Album(10, "The Planets", "Gustav Holst");
  private static final List<Track> TRACKS =
      List.of(new Track(1, 1, "C.A.E."), new Track(1, 9, "Nimrod"), new Track(1, 10, "Dorabella"));
  private static final Video KID = new Video(1, "The Kid");
  private static final Video GOLD_RUSH = new Video(2, "The Gold Rush");
  private static final Role TRAMP = new Role(1, 1, "The Tramp", "The Kid", "Charlie Chaplin");
  private static final Role CHILD = new Role(1, 2, "The Child", "The Kid", "Jackie Coogan");
  private static final Role PROSPECTOR =
      new Role(2, 1, "The Lone Prospector", "The Gold Rush", "Charlie Chaplin");

  private final CatalogueTable db;

  public CatalogueExample(Stage stage) {
    db = CatalogueTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.book().putAll(List.of(PERSUASION, DRACULA));
    db.album().putAll(List.of(ENIGMA, PLANETS));
    db.track().putAll(TRACKS);
    db.track().create(new Track(10, 1, "Mars"));
    db.video().putAll(List.of(KID, GOLD_RUSH));
    db.actor().putAll(List.of(new Actor(1, "Charlie Chaplin"), new Actor(2, "Jackie Coogan")));
    for (Role role : List.of(TRAMP, CHILD, PROSPECTOR)) {
      db.role().link(Role.of(role.videoId(), role.actorId(), role.character()));
    }
  }

  @Override
  public List<Question> questions() {
    return List.of(
        Question.list("The books, by title", db.book().all(), List.of(DRACULA, PERSUASION)),
        Question.list("The albums, by title", db.album().all(), List.of(ENIGMA, PLANETS)),
        Question.list("The videos, by title", db.video().all(), List.of(GOLD_RUSH, KID)),
        Question.of(
            "All products, each kind by title",
            () -> db.products().get(),
            new Products(
                List.of(ENIGMA, PLANETS), List.of(DRACULA, PERSUASION), List.of(GOLD_RUSH, KID))),
        Question.of(
            "Album 1 with its tracks in order",
            () -> db.albumWithTracks(1).get(),
            new AlbumWithTracks(Optional.of(ENIGMA), TRACKS)),
        Question.of(
            "The Kid with its cast",
            () -> db.video().withEdges(VideoKey.of(1)).get(),
            new VideoWithEdges(Optional.of(KID), List.of(TRAMP, CHILD))),
        Question.list(
            "Chaplin's videos", db.role().to(ActorKey.of(1)), List.of(TRAMP, PROSPECTOR)));
  }
}
