package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.internal.op.Op;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One run of a query. It fetches its lanes in parallel, and hands out their rows in order. */
final class Pager {
  private final Source source;
  private final List<Lane> lanes = new ArrayList<>();
  private final boolean readsAll;
  private final boolean merging;
  private final @Nullable Room room;
  private final Comparator<Lane> order;
  private final long budget;
  private Runnable meter = () -> {};
  private Predicate<Map<String, AttributeValue>> diverted = row -> false;
  private long spare;
  private long wanted;
  private long read;

  /**
   * Starts at {@code places}, one for each lane.
   *
   * @param wanted the most rows to hand out
   * @param budget the most rows to read; each lane that must be asked gets at least one
   */
  Pager(Source source, List<Lane.Place> places, long wanted, long budget) {
    this.source = source;
    for (Lane.Place place : places) {
      lanes.add(new Lane(lanes.size(), place));
    }
    this.readsAll = wanted == QueryOptions.UNBOUNDED && budget == QueryOptions.UNBOUNDED;
    this.merging =
        lanes.size() > 1 && !source.selection().isScan() && !(readsAll && source.isKeysOnly());
    this.room = lanes.size() > Room.WHOLE_RESPONSES ? new Room() : null;
    this.order = this::compareHeads;
    this.wanted = wanted;
    this.budget = budget;
  }

  /** Calls {@code meter} before each request. */
  Pager metered(Runnable meter) {
    this.meter = meter;
    return this;
  }

  /** Asks for so many rows beyond those that are wanted. */
  Pager withSpare(int rows) {
    this.spare = rows;
    return this;
  }

  /** Offers each result to {@code taker} as it arrives. Those that it takes are not handed out. */
  Pager diverting(Predicate<Map<String, AttributeValue>> taker) {
    this.diverted = taker;
    return this;
  }

  /** Hands all the results that are wanted to the sink, as far as the budget goes. */
  <T> Op<Op.Nothing> drain(Function<Map<String, AttributeValue>, T> reader, Consumer<T> sink) {
    return next()
        .then(
            rows -> {
              readInto(rows, reader, sink);
              return rows.isEmpty() ? Op.NOTHING : drain(reader, sink);
            });
  }

  <T> void readInto(
      List<Map<String, AttributeValue>> rows,
      Function<Map<String, AttributeValue>, T> reader,
      Consumer<T> sink) {
    for (Map<String, AttributeValue> row : rows) {
      T result = resultOf(row, reader);
      if (result != null) {
        sink.accept(result);
      }
    }
  }

  /** Gives the next rows, or none if all are out or the budget is spent. */
  Op<List<Map<String, AttributeValue>>> next() {
    return Op.defer(
        () -> {
          List<Map<String, AttributeValue>> rows = merging ? takeMerged() : takeAny();
          if (!rows.isEmpty() || isFinished() || read >= budget) {
            return Op.done(rows);
          }
          return fetch().then(fetched -> next());
        });
  }

  /**
   * Reads a row that was handed out. One that is skipped gives null, and another is then wanted.
   */
  <T> @Nullable T resultOf(
      Map<String, AttributeValue> row, Function<Map<String, AttributeValue>, T> reader) {
    T result = source.selection().options().unreadable().read(row, reader);
    if (result == null) {
      wanted = wanted == QueryOptions.UNBOUNDED ? wanted : wanted + 1;
      // As under a filter, the requests double in size while rows give nothing.
      spare++;
    }
    return result;
  }

  /** Whether all that was wanted is out, or there is no more. */
  boolean isFinished() {
    return wanted == 0 || isAtEnd();
  }

  boolean isAtEnd() {
    for (Lane lane : lanes) {
      if (lane.hasRows() || lane.isDry()) {
        return false;
      }
    }
    return true;
  }

  long read() {
    return read;
  }

  /**
   * Where each lane stands. A single lane that gave all that was wanted stands at its last result,
   * so that a cursor does not show the keys of a row that was dropped after it.
   */
  List<Lane.Place> places() {
    return lanes.size() == 1 && wanted == 0
        ? List.of(lanes.get(0).takenTo())
        : lanes.stream().map(Lane::place).toList();
  }

  /** How far each lane has been fetched, which may be beyond the rows that are out. */
  List<Lane.Place> reached() {
    return lanes.stream().map(Lane::fetchFrom).toList();
  }

  /** The limit of each lane's first request. */
  long firstLimit() {
    return limitFor(0, Math.max(1, toAsk().size()));
  }

  private List<Map<String, AttributeValue>> takeAny() {
    List<Map<String, AttributeValue>> rows = new ArrayList<>();
    for (Lane lane : lanes) {
      while (wanted > 0 && lane.hasRows()) {
        rows.add(take(lane));
      }
    }
    return rows;
  }

  /** A row is next only if every other shard has shown its own next row, or its end. */
  private List<Map<String, AttributeValue>> takeMerged() {
    List<Map<String, AttributeValue>> rows = new ArrayList<>();
    if (lanes.stream().anyMatch(Lane::isDry)) {
      return rows;
    }
    PriorityQueue<Lane> heads = new PriorityQueue<>(order);
    lanes.stream().filter(Lane::hasRows).forEach(heads::add);
    while (wanted > 0 && !heads.isEmpty()) {
      Lane lane = heads.remove();
      rows.add(take(lane));
      if (lane.isDry()) {
        break;
      }
      if (lane.hasRows()) {
        heads.add(lane);
      }
    }
    return rows;
  }

  private Map<String, AttributeValue> take(Lane lane) {
    if (wanted != QueryOptions.UNBOUNDED) {
      wanted--;
    }
    return lane.take();
  }

  /** Asks the lanes that need rows, for one each if the budget is spent. */
  Op<Op.Nothing> fetch() {
    List<Lane> asked = toAsk();
    List<Op<Source.Batch>> requests = new ArrayList<>(asked.size());
    for (Lane lane : asked) {
      meter.run();
      long limit = limitFor(lane.dropped(), asked.size());
      Lane.Place from = lane.fetchFrom();
      requests.add(
          from.side() == Lane.Side.BEFORE
              ? new Turn(source, lane.number, Objects.requireNonNull(from.key()), limit).fetch()
              : source.fetch(lane.number, from.key(), limit));
    }
    return Op.all(requests, parallelism())
        .then(
            batches -> {
              for (int i = 0; i < batches.size(); i++) {
                read += batches.get(i).read();
                asked.get(i).add(batches.get(i), source.sieve(), diverted);
                if (room != null) {
                  room.see(batches.get(i).rows());
                }
              }
              return Op.NOTHING;
            });
  }

  private List<Lane> toAsk() {
    // Shards run dry at about the same time; where more will be read, they are refilled together.
    boolean ahead =
        readsAll
            || (room != null
                && budget == QueryOptions.UNBOUNDED
                && wanted > lanes.stream().mapToLong(Lane::held).sum());
    List<Lane> asked = new ArrayList<>();
    for (Lane lane : lanes) {
      if (ahead ? lane.isLow() : lane.isDry()) {
        asked.add(lane);
      }
    }
    // Rows in no order need not wait for the other lanes, so a few take the room and finish.
    return room != null && readsAll && !merging
        ? asked.subList(0, Math.min(asked.size(), parallelism()))
        : asked;
  }

  private int parallelism() {
    return source.selection().session().options().parallelism();
  }

  /**
   * Asks for what is wanted, plus as many rows as the lane has dropped so far. So an unfiltered
   * page reads only what it returns, and under a filter the requests double in size.
   */
  private long limitFor(long dropped, int lanesAsked) {
    long allowed =
        budget == QueryOptions.UNBOUNDED ? budget : Math.max(1, (budget - read) / lanesAsked);
    if (room != null) {
      allowed = Math.min(allowed, room.rowsFor(merging ? lanes.size() : lanesAsked));
    }
    if (wanted == QueryOptions.UNBOUNDED) {
      return allowed;
    }
    // Rows fall on lanes at random: three standard deviations over the mean are rarely too few.
    double mean = (double) wanted / lanesAsked;
    long share = Math.min(wanted, (long) (mean + 3 * Math.sqrt(mean)) + 2);
    return Math.min(allowed, share + dropped + spare);
  }

  private int compareHeads(Lane left, Lane right) {
    int byKey = source.compare(left.head(), right.head());
    return byKey != 0 ? byKey : source.directed(Integer.compare(left.number, right.number));
  }
}
