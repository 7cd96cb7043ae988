package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.Annex.Address;
import dev.dynaloom.acceptance.faults.Annex.Poll;
import dev.dynaloom.acceptance.faults.AnnexTable;
import dev.dynaloom.acceptance.faults.AnnexTransaction;
import dev.dynaloom.acceptance.faults.NetworkTransaction;
import dev.dynaloom.acceptance.faults.PollChanges;
import dev.dynaloom.acceptance.faults.PollConditions;
import dev.dynaloom.acceptance.faults.PollKey;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes up one client's actions in the second table. */
final class Polls {
  static final long BOARD = 1;
  static final List<String> CODES = List.of("x", "y", "z");
  private static final List<String> VOTERS = List.of("ann", "b.o[b]");

  private final Random random;
  private final Entities<Poll, PollKey, PollChanges, PollConditions> polls;

  /** The client's clock stands at {@code now}, so a timestamp tells which client set it. */
  Polls(
      Random random,
      AnnexTable annex,
      Function<NetworkTransaction, AnnexTransaction> join,
      Instant now) {
    this.random = random;
    this.polls =
        new Entities<>(
            network -> annex.poll(),
            tx -> join.apply(tx).poll(),
            PollKey::of,
            (old, p) ->
                new Poll(
                    p.board(),
                    p.id(),
                    p.code(),
                    p.open(),
                    p.address(),
                    p.votes(),
                    old == null ? now : old.createdAt(),
                    now));
  }

  /** One change, as the library and the model say it. */
  private record Edit(String verb, Consumer<PollChanges> changes, UnaryOperator<Poll> change) {}

  Action next(long id) {
    PollKey key = PollKey.of(BOARD, id);
    Poll fresh =
        new Poll(
            BOARD,
            id,
            pick(CODES),
            random.nextBoolean(),
            new Address("Hull", id),
            Map.of(),
            null,
            null);
    Edit edit = edit(fresh);
    return switch (random.nextInt(12)) {
      case 0 -> polls.put(fresh);
      case 1 ->
          polls.putIf(
              fresh, c -> c.exists().negate().or(c.open().eq(false)), p -> p == null || !p.open());
      case 2 -> polls.getAndDelete(key);
      case 3, 4, 5, 6 -> polls.upsert(fresh, edit.changes(), edit.change());
      default -> polls.update(key, edit.changes(), edit.change()).named(edit.verb());
    };
  }

  private Edit edit(Poll other) {
    String voter = pick(VOTERS);
    String city = pick(List.of("York", "Leeds"));
    return switch (random.nextInt(7)) {
      case 0 ->
          new Edit(
              "inAddress",
              c -> c.inAddress(a -> a.city(city)),
              p -> moved(p, new Address(city, p.address().seats())));
      case 1 ->
          new Edit(
              "inAddress",
              c -> c.inAddress(a -> a.addSeats(1)),
              p -> moved(p, new Address(p.address().city(), p.address().seats() + 1)));
      case 2 ->
          new Edit(
              "putInVotes",
              c -> c.putInVotes(voter, 10L),
              p -> voted(p, votes -> votes.put(voter, 10L)));
      case 3 ->
          new Edit(
              "addInVotes",
              c -> c.addInVotes(voter, 1),
              p -> voted(p, votes -> votes.merge(voter, 1L, Long::sum)));
      case 4 ->
          new Edit(
              "removeFromVotes",
              c -> c.removeFromVotes(voter),
              p -> voted(p, votes -> votes.remove(voter)));
      case 5 ->
          new Edit(
              "openOrClose", c -> c.open(other.open()), p -> claiming(p, p.code(), other.open()));
      default ->
          new Edit("update", c -> c.code(other.code()), p -> claiming(p, other.code(), p.open()));
    };
  }

  private static Poll moved(Poll p, Address address) {
    return new Poll(p.board(), p.id(), p.code(), p.open(), address, p.votes(), null, null);
  }

  private static Poll voted(Poll p, Consumer<Map<String, Long>> change) {
    Map<String, Long> votes = new HashMap<>(p.votes());
    change.accept(votes);
    return new Poll(p.board(), p.id(), p.code(), p.open(), p.address(), votes, null, null);
  }

  private static Poll claiming(Poll p, String code, boolean open) {
    return new Poll(p.board(), p.id(), code, open, p.address(), p.votes(), null, null);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
