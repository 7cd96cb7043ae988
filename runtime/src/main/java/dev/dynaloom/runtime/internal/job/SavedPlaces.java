package dev.dynaloom.runtime.internal.job;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.write.RowWrite;
import dev.dynaloom.runtime.internal.write.SingleRow;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The place that each part of a job has reached, a row each. A row counts only for the pass that
 * wrote it, and any other pass under the same name voids it.
 */
public final class SavedPlaces {
  private static final String PASS = "_pass";
  private static final String AFTER = "_after";
  private static final String HELD = "_held";
  private static final String EXPIRES = "_expires";

  /** What a job saw longer ago says too little of the table. */
  private static final Duration LIFE = Duration.ofDays(7);

  /** Of one part, or of all together: the least of theirs. */
  public enum State {
    RUNNING,
    UNRESOLVED,
    DONE
  }

  /**
   * Where a part goes on.
   *
   * @param after the last key that a scan has dealt with, or what stands for it in other work
   * @param held the types that an unresolved part holds up; none stands for all
   */
  public record Place(State state, List<String> after, Set<String> held) {
    public static final Place START = new Place(State.RUNNING, List.of(), Set.of());
    public static final Place END = new Place(State.DONE, List.of(), Set.of());
  }

  private final Job job;
  private final Session session;
  private final @Nullable String prefix;
  private final String pass;
  private final boolean lapses;
  private final @Nullable PlaceKeeper keeper;

  private SavedPlaces(Job job, @Nullable String prefix, String pass, boolean lapses) {
    this.job = job;
    this.session = job.session();
    this.prefix = prefix;
    this.pass = pass;
    this.lapses = lapses;
    this.keeper =
        prefix != null && job.options().progress() instanceof PlaceKeeper own ? own : null;
  }

  /** Those that the job's options name. If they name none, nothing is read or written. */
  public static SavedPlaces ifNamed(Job job) {
    return job.options().savedPlace().isPresent()
        ? always(job, "")
        : new SavedPlaces(job, null, "", false);
  }

  /**
   * Those of a job that needs them, named or not. The subject tells such jobs apart, and is not
   * stored.
   */
  public static SavedPlaces always(Job job, String subject) {
    String layouts =
        fingerprint(
            job.session(), job.session().layout().types().stream().map(TypeLayout::name).toList());
    return new SavedPlaces(
        job, job.name() + "/" + digest(subject + "/" + choices(job)) + "/", layouts, true);
  }

  /**
   * Those of a migration, which last until it is complete. All migrations share their rows, so that
   * any pass beside older code voids a final one.
   *
   * @param completions by type, which tell this pass from the same one before a rollback
   */
  public static SavedPlaces ofMigration(
      Job job, String kindOfPass, Collection<String> types, Map<String, Long> completions) {
    boolean plain = job.takesAllTypes() && job.options().savedPlace().isEmpty();
    Map<String, Long> earlier = new TreeMap<>(completions);
    earlier.keySet().retainAll(types);
    return new SavedPlaces(
        job,
        "",
        kindOfPass
            + " "
            + fingerprint(job.session(), types)
            + (plain ? "" : " " + digest(choices(job)))
            + (earlier.isEmpty() ? "" : " after " + digest(earlier.toString())),
        false);
  }

  public Op<Place> load(TableScan.Segment part) {
    if (keeper != null) {
      return Op.done(placeIn(keeper.get(key(part))));
    }
    return prefix == null
        ? Op.done(Place.START)
        : RowReads.one(session, job.name(), key(part), true)
            .map(row -> placeIn(row.orElse(Map.of())));
  }

  public Op<Map<TableScan.Segment, Place>> loadAll(List<TableScan.Segment> parts) {
    if (keeper != null) {
      return Op.done(
          parts.stream()
              .collect(Collectors.toMap(part -> part, part -> placeIn(keeper.get(key(part))))));
    }
    return RowReads.consistent(session, job.name(), parts.stream().map(this::key).toList())
        .map(
            rows ->
                parts.stream()
                    .collect(
                        Collectors.toMap(
                            part -> part,
                            part -> placeIn(rows.getOrDefault(key(part), Map.of())))));
  }

  public Op<Op.Nothing> save(TableScan.Segment part, Place place) {
    if (prefix == null) {
      return Op.NOTHING;
    }
    RowKey key = key(part);
    Map<String, AttributeValue> row = session.schema().internalRow(SystemRow.MIGRATION.kind(), key);
    row.put(PASS, AttributeValues.string(pass));
    row.put(Bookkeeping.STATE, AttributeValues.string(place.state().name()));
    if (!place.after().isEmpty()) {
      row.put(
          AFTER,
          AttributeValues.list(place.after().stream().map(AttributeValues::string).toList()));
    }
    if (!place.held().isEmpty()) {
      row.put(HELD, AttributeValue.fromSs(List.copyOf(place.held())));
    }
    if (lapses) {
      AttributeValue expires = AttributeValues.number(session.now().plus(LIFE).getEpochSecond());
      row.put(EXPIRES, expires);
      if (session.layout().ttlAttribute() != null) {
        row.put(session.layout().ttlAttribute(), expires);
      }
    }
    if (keeper != null) {
      keeper.put(key, row);
      return Op.NOTHING;
    }
    return SingleRow.write(session, job.name(), key, write -> write.put(row)).discard();
  }

  public Op<Op.Nothing> clear(List<TableScan.Segment> parts) {
    if (keeper != null) {
      parts.forEach(part -> keeper.remove(key(part)));
      return Op.NOTHING;
    }
    return Op.<TableScan.Segment, Boolean>each(
            prefix == null ? List.of() : parts,
            session.options().parallelism(),
            part -> SingleRow.write(session, job.name(), key(part), RowWrite::delete))
        .discard();
  }

  private Place placeIn(Map<String, AttributeValue> row) {
    AttributeValue state = row.get(Bookkeeping.STATE);
    if (state == null
        || !AttributeValues.string(pass).equals(row.get(PASS))
        || (lapses && AttributeValues.count(row, EXPIRES) <= session.now().getEpochSecond())) {
      return Place.START;
    }
    return new Place(
        State.valueOf(state.s()),
        row.containsKey(AFTER)
            ? row.get(AFTER).l().stream().map(AttributeValue::s).toList()
            : List.of(),
        row.containsKey(HELD) ? Set.copyOf(row.get(HELD).ss()) : Set.of());
  }

  private RowKey key(TableScan.Segment part) {
    return session.schema().keyOf(SystemRow.MIGRATION, prefix + part.index() + "/" + part.total());
  }

  private static String choices(Job job) {
    return job.options().savedPlace().orElse("") + new TreeSet<>(job.options().types());
  }

  private static String fingerprint(Session session, Collection<String> types) {
    return digest(
        types.stream()
            .sorted()
            .map(session.layout()::type)
            .map(
                type ->
                    type.name() + "=" + type.stamp() + String.join("", type.stamp().fingerprints()))
            .collect(Collectors.joining(",")));
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
  }
}
