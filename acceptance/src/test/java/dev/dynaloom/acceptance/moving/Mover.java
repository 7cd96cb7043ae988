package dev.dynaloom.acceptance.moving;

import dev.dynaloom.acceptance.moving.Blog.Essay;
import dev.dynaloom.acceptance.moving.Blog.Star;
import dev.dynaloom.acceptance.moving.Blog.Writer;
import dev.dynaloom.acceptance.moving.Journal.Author;
import dev.dynaloom.acceptance.moving.Journal.Piece;
import dev.dynaloom.acceptance.moving.Journal.Vote;
import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import java.util.Optional;
import java.util.stream.Stream;

/** The manual's recipe for a changed id. */
record Mover(BlogTable from, JournalTable to) {
  private static final TableLoadOptions REPLACING =
      TableLoadOptions.defaults().withExisting(TableLoadOptions.Existing.REPLACE);

  void loadAll() {
    TableLoadOptions options =
        REPLACING
            .withJob(TableJobOptions.defaults().withRowsPerSecond(500))
            .withFailureHandler((value, failure) -> copyAgain(value));
    to.load(from.writer().all().stream().map(Mover::author), options);
    to.load(from.essay().all().stream().map(Mover::piece), options);
    to.load(from.star().all().stream().map(Mover::vote), options);
  }

  ChangeConsumer follower() {
    return from.changeConsumer()
        .withHandler(Writer.class, change -> copyWriter(change.value().id()))
        .withHandler(Essay.class, change -> copyEssay(change.value().id()))
        .withHandler(Star.class, change -> copyStar(change.value()));
  }

  private void copyEssay(long id) {
    from.essay()
        .getConsistent(EssayKey.of(id))
        .ifPresentOrElse(now -> store(piece(now)), () -> to.purge(PieceKey.of(newId(id))));
  }

  private void copyStar(Star star) {
    if (from.star().getConsistent(StarKey.of(star)).isEmpty()) {
      to.purge(VoteKey.of(vote(star)));
      return;
    }
    // The records of different items come in no order, so the nodes may not be there yet.
    copyWriter(star.writer());
    copyEssay(star.essay());
    store(vote(star));
  }

  private void copyWriter(long id) {
    Optional<Author> now = from.writer().getConsistent(WriterKey.of(id)).map(Mover::author);
    // Another that still has this email here has given it up there, so its record is to come.
    now.map(Author::email)
        .flatMap(email -> to.author().getByEmail(email))
        .filter(holder -> !holder.id().equals(newId(id)))
        .ifPresent(holder -> to.author().update(AuthorKey.of(holder), a -> a.removeEmail()));
    now.ifPresentOrElse(this::store, () -> to.purge(AuthorKey.of(newId(id))));
  }

  private void copyAgain(Object value) {
    if (value instanceof Author author) {
      copyWriter(oldId(author.id()));
    } else if (value instanceof Piece piece) {
      copyEssay(oldId(piece.id()));
    } else if (value instanceof Vote vote) {
      copyStar(new Star(oldId(vote.author()), oldId(vote.piece())));
    }
  }

  private void store(Object value) {
    to.load(Stream.of(value), REPLACING);
  }

  static Author author(Writer old) {
    return new Author(newId(old.id()), old.email(), old.joinedAt());
  }

  static Piece piece(Essay old) {
    return new Piece(newId(old.id()), old.text(), old.version());
  }

  static Vote vote(Star old) {
    return new Vote(newId(old.writer()), newId(old.essay()));
  }

  private static String newId(long id) {
    return "blog-" + id;
  }

  private static long oldId(String id) {
    return Long.parseLong(id.substring("blog-".length()));
  }
}
