package dev.dynaloom.runtime.internal.store;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.job.SavedPlaces;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import dev.dynaloom.runtime.internal.write.LoadWriter;
import dev.dynaloom.runtime.internal.write.LoadedValue;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One worker's run of a load. It holds one page of values at a time. */
public final class StreamLoad {
  private static final String NAME = "load";

  private final Session session;
  private final Job job;
  private final Iterator<?> values;
  private final LoadWriter writer;
  private final SavedPlaces places;
  private final TableScan.Segment share;
  private final Map<Class<?>, TypedBinding<?, ?, ?, ?>> bindings = new HashMap<>();

  /**
   * How many values have been taken from the stream, and a checksum of their keys in that order.
   */
  private long taken;

  private long passedOver;

  private final CRC32 keys = new CRC32();

  /** Takes the application's objects, or {@link LoadedValue}s. */
  public StreamLoad(Session session, Stream<?> values, TableLoadOptions options) {
    this.session = session;
    this.job = new Job(session, NAME, Objects.requireNonNull(options, "options").job());
    this.values = Objects.requireNonNull(values, "values").iterator();
    this.writer = new LoadWriter(session, NAME, options);
    this.places = SavedPlaces.ifNamed(job);
    this.share = new TableScan.Segment(job.options().worker(), job.options().workers());
  }

  public Op<TableLoadResult> run() {
    job.begin("Store the values");
    return places
        .load(share)
        .then(place -> Op.blocking(() -> passOver(place.after())))
        .then(passed -> storeRest())
        .then(done -> places.clear(List.of(share)))
        .map(cleared -> writer.result());
  }

  /** How many values an earlier run had dealt with, and this one has not looked for. */
  public long passedOver() {
    return passedOver;
  }

  private Op<Op.Nothing> storeRest() {
    return Op.blocking(this::nextPage)
        .then(
            page ->
                page.isEmpty()
                    ? Op.NOTHING
                    : job.paced(page.size(), () -> store(page)).then(done -> storeRest()));
  }

  private Op<Op.Nothing> store(List<LoadedValue> page) {
    return writer
        .store(page)
        .then(
            done -> {
              TableLoadResult sofar = writer.result();
              job.countChanged(sofar.created() + sofar.replaced() - job.changed());
              return places.save(
                  share, new SavedPlaces.Place(SavedPlaces.State.RUNNING, position(), Set.of()));
            });
  }

  private List<LoadedValue> nextPage() {
    List<LoadedValue> page = new ArrayList<>();
    while (page.size() < job.pageRows() && values.hasNext()) {
      // A value without a key is in no share, so the first worker tells of it.
      take(share.index() == 0 ? writer::fail : (value, failure) -> {})
          .filter(this::isOwn)
          .ifPresent(page::add);
    }
    return page;
  }

  /** Takes the values that an earlier run has dealt with. */
  private Op.Nothing passOver(List<String> saved) {
    long count = saved.isEmpty() ? 0 : Long.parseLong(saved.get(0));
    while (taken < count && values.hasNext()) {
      take((value, failure) -> {});
    }
    if (!saved.isEmpty() && !saved.equals(position())) {
      throw new IllegalArgumentException(
          "The place \"%s\" was saved after %d values, and this stream does not begin with those. Give the same values in the same order, or name another place"
              .formatted(job.options().savedPlace().orElseThrow(), count));
    }
    passedOver = taken;
    return Op.Nothing.NOTHING;
  }

  private Optional<LoadedValue> take(BiConsumer<Object, RuntimeException> unfit) {
    Object value =
        Objects.requireNonNull(
            values.next(), () -> "Value " + (taken + 1) + " of the stream is null");
    taken++;
    try {
      Optional<LoadedValue> loaded =
          value instanceof LoadedValue ready
              ? Optional.of(ready)
                  .filter(
                      first ->
                          first.circle().stream()
                              .anyMatch(one -> job.takes(one.binding().type().name())))
              : encoded(value);
      loaded.ifPresent(one -> keys.update(bytesOf(one.key())));
      return loaded;
    } catch (RuntimeException e) {
      unfit.accept(value, e);
      return Optional.empty();
    }
  }

  private Optional<LoadedValue> encoded(Object value) {
    TypedBinding<?, ?, ?, ?> binding = bindings.computeIfAbsent(value.getClass(), this::bindingOf);
    return job.takes(binding.type().name())
        ? Optional.of(LoadedValue.of(value, binding, attributesOf(binding, value)))
        : Optional.empty();
  }

  private boolean isOwn(LoadedValue value) {
    CRC32 hash = new CRC32();
    hash.update(bytesOf(value.key()));
    return hash.getValue() % share.total() == share.index();
  }

  private List<String> position() {
    return List.of(Long.toString(taken), Long.toString(keys.getValue()));
  }

  private TypedBinding<?, ?, ?, ?> bindingOf(Class<?> javaType) {
    return session.layout().types().stream()
        .<TypedBinding<?, ?, ?, ?>>map(
            type -> (TypedBinding<?, ?, ?, ?>) session.schema().binding(type.name()))
        .filter(binding -> binding.mapping().javaType().isAssignableFrom(javaType))
        // An entity may extend another.
        .reduce(
            (one, other) ->
                one.mapping().javaType().isAssignableFrom(other.mapping().javaType()) ? other : one)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    javaType.getName()
                        + " is no entity or edge of table "
                        + session.layout().table()));
  }

  private static <T> Map<String, AttributeValue> attributesOf(
      TypedBinding<T, ?, ?, ?> binding, Object value) {
    return binding.write(binding.mapping().javaType().cast(value));
  }

  private static byte[] bytesOf(RowKey key) {
    return key.texts().toString().getBytes(StandardCharsets.UTF_8);
  }
}
