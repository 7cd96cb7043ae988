package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Expiry;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One call's work on an entity's draft. */
public final class Draft {
  private final Session session;
  private final Binding binding;
  private final ValueWrite entity;
  private final RowKey key;
  private final String name;

  public Draft(Session session, Binding binding, Map<String, AttributeValue> id, String name) {
    this.session = session;
    this.binding = binding;
    this.entity = ValueWrite.of(binding, id);
    this.key = HistoryRows.key(binding, id, HistoryRows.draftVersion(binding.type()));
    this.name = name;
  }

  public Op<Map<String, AttributeValue>> put(Map<String, AttributeValue> value) {
    return write(
        Base.GIVEN,
        (committed, draft) ->
            binding
                .mapping()
                .keepUnknown(
                    draft != null && versionOf(draft) == versionOf(value) ? draft : committed,
                    value));
  }

  public Op<Map<String, AttributeValue>> update(List<Change> changes) {
    return write(
        Base.KEPT,
        (committed, draft) -> {
          if (draft == null && committed.isEmpty()) {
            throw new NotFoundException(
                entity.itemKey(),
                entity.describe() + " has neither a draft nor a committed version");
          }
          Map<String, AttributeValue> value = new HashMap<>(draft == null ? committed : draft);
          changes.forEach(change -> binding.change(value, change));
          return value;
        });
  }

  public Op<Map<String, AttributeValue>> commit() {
    return commit(new Attempts(session.requests(), name));
  }

  public Op<Op.Nothing> discard() {
    return new Commit(session, name)
        .add((known, writes) -> writes.row(key, this::describe).delete())
        .run();
  }

  private Op<Map<String, AttributeValue>> commit(Attempts attempts) {
    return RowReads.one(session, name, key, true)
        .then(
            stored -> {
              Map<String, AttributeValue> draft =
                  alive(stored.orElse(null))
                      .orElseThrow(
                          () ->
                              new NotFoundException(
                                  entity.itemKey(), entity.describe() + " has no draft"));

              if (hasOutlivedItsBase(draft)) {
                throw new VersionConflictException(
                    entity.itemKey(),
                    "The expiry of the version that "
                        + describe()
                        + " builds on has passed. Discard the draft, or put one that builds on the current version");
              }
              RowEdit removeDraft =
                  (known, writes) -> {
                    if (known.has(key)) {
                      throw new DraftChanged();
                    }
                    writes
                        .row(key, this::describe)
                        .delete()
                        .requireUnchanged(session.schema(), draft);
                  };
              return new Commit(attributedAs(draft), name)
                  .add(binding, DraftContents.put(binding, draft))
                  .add(removeDraft)
                  .onlyIfReadable()
                  .runForValue()
                  .recover(
                      failure -> {
                        if (!(failure instanceof DraftChanged)) {
                          throw failure;
                        }
                        return attempts.backOffOrGiveUp(null).then(waited -> commit(attempts));
                      });
            });
  }

  private Op<Map<String, AttributeValue>> write(Base base, Edit next) {
    return write(base, next, DraftCopies.of(session.schema(), binding));
  }

  private Op<Map<String, AttributeValue>> write(Base base, Edit next, DraftCopies copies) {
    Map<String, AttributeValue> written = new HashMap<>();
    RowEdit edit =
        RowEdit.reading(
            Stream.concat(Stream.of(key, entity.key()), copies.parents().stream())
                .distinct()
                .toList(),
            (known, writes) -> {
              Optional<Map<String, AttributeValue>> main =
                  alive(known.get(entity.key())).filter(binding::owns);
              // Newer code could commit a draft that lacks what this code cannot read.
              main.ifPresent(entity::requireFloorReached);
              Map<String, AttributeValue> committed =
                  main.map(row -> DraftContents.fields(binding, row)).orElse(Map.of());
              Map<String, AttributeValue> draft =
                  startingPoint(base, known)
                      // A draft that the entity has left behind takes nothing from it.
                      .map(
                          row ->
                              versionOf(row) == versionOf(committed) && !hasOutlivedItsBase(row)
                                  ? DraftContents.over(binding, committed, row)
                                  : DraftContents.fields(binding, row))
                      .orElse(null);
              Map<String, AttributeValue> dated =
                  new Timestamps(binding.type(), session.now())
                      .put(next.apply(committed, draft), committed.isEmpty() ? draft : committed);
              binding.type().having(TypeLayout.Trait.TOTAL).forEach(dated::remove);
              Map<String, AttributeValue> value =
                  binding.upgrades().inBothForms(copies.fill(dated, known));
              Map<String, AttributeValue> row =
                  HistoryRows.row(
                          session, binding, value, versionOf(value), HistoryEntry.Kind.DRAFT)
                      .item();
              AttributeValue earlierCuts =
                  startingPoint(base, known)
                      .filter(last -> versionOf(last) == versionOf(value))
                      .map(last -> last.get(Bookkeeping.CUTS))
                      .orElse(null);
              row.compute(
                  Bookkeeping.CUTS,
                  (name, none) -> DraftContents.cuts(binding, committed, value, earlierCuts));
              row.compute(
                  Bookkeeping.CARRIED, (name, none) -> CarriedNames.of(binding, committed, value));
              row.compute(Bookkeeping.BASE_EXPIRY, (name, none) -> baseExpiry(base, value, known));
              row.put(Bookkeeping.REV, AttributeValues.string(writes.rev()));
              writes
                  .row(key, Draft.this::describe)
                  .put(row)
                  .requireUnchanged(session.schema(), known.get(key));
              written.clear();
              written.putAll(value);
            });
    return new Commit(session, name)
        .add(edit)
        .run()
        .then(
            done -> Op.done(written),
            failure -> {
              if (!(failure instanceof DraftCopies.Unread unread)) {
                throw failure;
              }
              return write(base, next, copies.alsoReading(unread.parent));
            });
  }

  /** What is left of a value that has expired must not reach the next one with its id. */
  private Optional<Map<String, AttributeValue>> startingPoint(Base base, KnownRows known) {
    return alive(known.get(key)).filter(row -> base == Base.KEPT || !hasOutlivedItsBase(row));
  }

  private @Nullable AttributeValue baseExpiry(
      Base base, Map<String, AttributeValue> value, KnownRows known) {
    Predicate<Map<String, AttributeValue>> hasItsVersion =
        row -> versionOf(binding.completeNarrow(row)) == versionOf(value);
    Optional<Map<String, AttributeValue>> draft = alive(known.get(key)).filter(hasItsVersion);
    Optional<Map<String, AttributeValue>> committed =
        alive(known.get(entity.key())).filter(binding::owns).filter(hasItsVersion);
    return committed.isEmpty() || (base == Base.KEPT && draft.isPresent())
        ? draft.map(row -> row.get(Bookkeeping.BASE_EXPIRY)).orElse(null)
        : committed
            .filter(row -> binding.type().ttl() != null)
            .map(row -> row.get(session.layout().ttlAttribute()))
            .filter(expiry -> !isPast(expiry))
            .orElse(null);
  }

  /** Numbers begin again once DynamoDB has removed a history, so the version cannot tell. */
  private boolean hasOutlivedItsBase(Map<String, AttributeValue> draft) {
    AttributeValue expiry = draft.get(Bookkeeping.BASE_EXPIRY);
    return expiry != null && isPast(expiry);
  }

  private boolean isPast(AttributeValue expiry) {
    return Expiry.isPast(expiry, SdkForm.INSTANCE, session.now());
  }

  /** A commit that names no author keeps the draft's. */
  private Session attributedAs(Map<String, AttributeValue> draft) {
    AttributeValue author = draft.get(Bookkeeping.AUTHOR);
    AttributeValue reason = draft.get(Bookkeeping.REASON);
    return session.author() != null || author == null || reason == null
        ? session
        : session.as(author.s(), reason.s());
  }

  private Optional<Map<String, AttributeValue>> alive(@Nullable Map<String, AttributeValue> row) {
    return Optional.ofNullable(row).filter(present -> !session.isExpired(present));
  }

  private String describe() {
    return "the draft of " + entity.describe();
  }

  private long versionOf(Map<String, AttributeValue> value) {
    return AttributeValues.count(value, Objects.requireNonNull(binding.type().version()));
  }

  /** Whether the caller names the version to build on, or an existing draft keeps its own. */
  private enum Base {
    GIVEN,
    KEPT
  }

  /** Gives the draft's next fields from the entity's, which may be none, and the draft's. */
  private interface Edit {
    Map<String, AttributeValue> apply(
        Map<String, AttributeValue> committed, @Nullable Map<String, AttributeValue> draft);
  }

  /** The draft was written to after it was read, so the commit must start again. */
  private static final class DraftChanged extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
