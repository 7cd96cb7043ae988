package dev.dynaloom.acceptance.moving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.moving.Blog.Essay;
import dev.dynaloom.acceptance.moving.Blog.Star;
import dev.dynaloom.acceptance.moving.Blog.Writer;
import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.ItemReader;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The application writes between the mover's requests, where a seed says. */
@EngineTest
class MovingDataTest {
  private static final int WRITERS = 6;

  private final Random random = new Random(Long.getLong("moving.seed", 1));
  private BlogTable blog;
  private long essays;
  private int writesLeft;

  @Test
  void theTablesEndEqualAlthoughTheApplicationKeptWriting(Sandbox source) {
    try (Sandbox target = Sandbox.open(Engine.MOTO)) {
      blog = BlogTable.on(source.rawClient(), Faults.options(source));
      blog.createTable();
      LongStream.range(0, WRITERS)
          .forEach(id -> blog.writer().create(new Writer(id, id + "@example.com", null)));
      LongStream.range(0, 5).forEach(id -> addEssay());
      LongStream.range(0, WRITERS).forEach(id -> blog.star().link(new Star(id, id % essays)));
      Interceptor busy = Faults.before(request -> true, this::perhapsWrite);
      JournalTable journal =
          JournalTable.on(target.client(busy), Faults.options(target).withParallelism(1));
      journal.createTable();
      Mover mover = new Mover(blog, journal);
      // As on a table that is older than a day, the stream holds nothing of the first values.
      blog.changeConsumer().poller(source.streamsClient(), "move").poll();

      writesLeft = 60;
      mover.loadAll();
      assertThat(writesLeft).as("writes left for the replay").isBetween(1, 55);
      ChangePoller poller = mover.follower().poller(source.streamsClient(), "move");
      while (poll(poller) > 0 || writesLeft > 0) {
        perhapsWrite();
      }

      assertThat(stored(target, "Author", AuthorKey::parse, journal.author()))
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(
              blog.writer().all().stream().map(Mover::author).toList());
      assertThat(stored(target, "Piece", PieceKey::parse, journal.piece()))
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(
              blog.essay().all().stream().map(Mover::piece).toList());
      assertThat(stored(target, "Vote", VoteKey::parse, journal.vote()))
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(
              blog.star().all().stream().map(Mover::vote).toList());
      assertThat(journal.audit().findings()).isEmpty();
    }
  }

  /** A link's node can go between the mover's reads. {@link ChangePoller#run} tries again, too. */
  private static int poll(ChangePoller poller) {
    try {
      return poller.poll();
    } catch (ChangeFailedException e) {
      assertThat(e).hasCauseInstanceOf(NotFoundException.class);
      return 1;
    }
  }

  private static <T, K extends ItemKey<T>> List<T> stored(
      Sandbox table, String kind, BiFunction<String, String, K> parse, ItemReader<T, K> store) {
    return new RawRows(table)
        .ofKind(kind).stream()
            .map(row -> store.get(parse.apply(row.get("PK").s(), row.get("SK").s())).orElseThrow())
            .toList();
  }

  private void perhapsWrite() {
    if (writesLeft == 0) {
      return;
    }
    writesLeft--;
    WriterKey writer = WriterKey.of(random.nextInt(WRITERS));
    WriterKey other = WriterKey.of(random.nextInt(WRITERS));
    EssayKey essay = EssayKey.of(random.nextLong(essays));
    try {
      switch (random.nextInt(10)) {
        case 0 -> addEssay();
        case 1 -> blog.essay().update(essay, e -> e.text("text " + writesLeft));
        case 2 -> blog.essay().deleteWithEdges(essay);
        case 3 -> blog.writer().deleteWithEdges(writer);
        case 4 -> blog.writer().put(new Writer(writer.id(), writesLeft + "@example.org", null));
        case 5, 6 -> swapEmails(writer, other);
        case 7 -> blog.star().unlink(StarKey.of(writer.id(), essay.id()));
        default -> blog.star().put(new Star(writer.id(), essay.id()));
      }
    } catch (NotFoundException deletedEarlier) {
      writesLeft++;
    }
  }

  private void addEssay() {
    blog.essay().create(new Essay(essays++, "new", 0));
  }

  private void swapEmails(WriterKey one, WriterKey other) {
    Optional<Writer> first = blog.writer().get(one);
    Optional<Writer> second = blog.writer().get(other);
    if (first.isPresent() && second.isPresent()) {
      blog.transaction(
          tx -> {
            tx.writer().update(one, w -> w.email(second.get().email()));
            tx.writer().update(other, w -> w.email(first.get().email()));
          });
    }
  }
}
