package dev.dynaloom.runtime.internal.job;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One worker's share of one scan, which goes on from its saved places. */
public final class SharedScan {
  private final Job job;
  private final SavedPlaces places;
  private final List<TableScan.Segment> own;

  /**
   * For each segment that left something to report, the place before it. A later run goes on there.
   */
  private final Map<TableScan.Segment, List<String>> held = new ConcurrentHashMap<>();

  private volatile boolean resumed;

  public SharedScan(Job job, SavedPlaces places) {
    this.job = job;
    this.places = places;
    this.own = Job.segments(job.options().worker(), job.options().workers());
  }

  /** The visitor gives whether a later run may pass over the page. */
  public Op<Op.Nothing> run(int segmentsAtOnce, Function<TableScan.Page, Op<Boolean>> visitor) {
    return Op.<TableScan.Segment, Op.Nothing>each(
            own,
            segmentsAtOnce,
            segment -> places.load(segment).then(place -> scan(segment, place, visitor)))
        .discard();
  }

  public boolean wasResumed() {
    return resumed;
  }

  /** Whether this run has itself been shown every row. */
  public boolean sawWholeTable() {
    return job.options().workers() == 1 && !resumed;
  }

  /**
   * Records the end of this share: the segments that were held stay so for these types, if there
   * are any.
   */
  public Op<Op.Nothing> release(Set<String> unresolved) {
    return saveEach(
        held.keySet(),
        segment ->
            unresolved.isEmpty()
                ? SavedPlaces.Place.END
                : new SavedPlaces.Place(
                    SavedPlaces.State.UNRESOLVED,
                    Objects.requireNonNull(held.get(segment)),
                    unresolved),
        places);
  }

  /** The places of all workers. */
  public Op<Overall> overall() {
    return places.loadAll(all()).map(Overall::new);
  }

  public Op<Op.Nothing> clearOwn() {
    return places.clear(own);
  }

  public Op<Op.Nothing> clearAll() {
    return places.clear(all());
  }

  private Op<Op.Nothing> scan(
      TableScan.Segment segment,
      SavedPlaces.Place from,
      Function<TableScan.Page, Op<Boolean>> visitor) {
    boolean isDone = from.state() == SavedPlaces.State.DONE;
    if (isDone || !from.after().isEmpty()) {
      resumed = true;
      job.noteResumed();
    }
    return isDone
        ? Op.NOTHING
        : job.scan(
            segment,
            from.after().isEmpty() ? null : RowKey.of(from.after()),
            job.pageRows(),
            page -> visitor.apply(page).then(settled -> advance(segment, page, settled)));
  }

  private Op<Op.Nothing> advance(TableScan.Segment segment, TableScan.Page page, boolean settled) {
    if (!settled) {
      held.putIfAbsent(segment, page.after() == null ? List.of() : page.after().texts());
    }
    return held.containsKey(segment)
        ? Op.NOTHING
        : places.save(
            segment,
            page.next() == null
                ? SavedPlaces.Place.END
                : new SavedPlaces.Place(SavedPlaces.State.RUNNING, page.next().texts(), Set.of()));
  }

  private Op<Op.Nothing> saveEach(
      Set<TableScan.Segment> segments,
      Function<TableScan.Segment, SavedPlaces.Place> place,
      SavedPlaces in) {
    return Op.<TableScan.Segment, Op.Nothing>each(
            segments,
            job.session().options().parallelism(),
            segment -> in.save(segment, place.apply(segment)))
        .discard();
  }

  private List<TableScan.Segment> all() {
    int workers = job.options().workers();
    return IntStream.range(0, workers)
        .boxed()
        .flatMap(worker -> Job.segments(worker, workers).stream())
        .toList();
  }

  /** The places of all workers at one time. */
  public final class Overall {
    private final Map<TableScan.Segment, SavedPlaces.Place> reached;
    private final boolean isRunning;

    private Overall(Map<TableScan.Segment, SavedPlaces.Place> reached) {
      this.reached = new HashMap<>(reached);
      this.isRunning =
          reached.values().stream().anyMatch(place -> place.state() == SavedPlaces.State.RUNNING);
      this.reached.values().removeIf(SavedPlaces.Place.START::equals);
    }

    public boolean hasBegun() {
      return !reached.isEmpty();
    }

    public boolean isRunning() {
      return isRunning;
    }

    public boolean holdsUp(String type) {
      return reached.values().stream()
          .filter(place -> place.state() == SavedPlaces.State.UNRESOLVED)
          .anyMatch(place -> place.held().isEmpty() || place.held().contains(type));
    }

    /** Makes the places count for another pass, which asks no more than this one did. */
    public Op<Op.Nothing> handOverTo(SavedPlaces next) {
      return saveEach(
          reached.keySet(), segment -> Objects.requireNonNull(reached.get(segment)), next);
    }
  }
}
