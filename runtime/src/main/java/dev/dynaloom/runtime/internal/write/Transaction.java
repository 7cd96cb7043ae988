package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.AsyncDynaloomTable;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.EdgeActions;
import dev.dynaloom.runtime.EntityActions;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.MultiTableActions;
import dev.dynaloom.runtime.NameableActions;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Requests;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Collects one table's actions in a transaction, which those of other tables can join. */
public final class Transaction implements MultiTableActions, NameableActions {
  /** A table whose actions can join another's transaction. */
  public interface Guest<X> {
    X actionsIn(Transaction transaction);
  }

  private record Action(Session table, Binding binding, Step step) {}

  /** What the tables of one transaction share. */
  private static final class Whole {
    final Session host;
    final Object client;
    final List<Action> actions = new ArrayList<>();
    String name = "transaction";
    boolean closed;
    volatile @Nullable Commit applied;

    Whole(Session host, Object client) {
      this.host = host;
      this.client = client;
    }

    /**
     * The session for all actions on a guest's table, which may come through several objects. Each
     * action has its own author, and its key has been shown to its own guard.
     */
    Session sharedBy(Session guest) {
      boolean guardsAgree =
          actions.stream()
              .map(Action::table)
              .filter(other -> other.table().equals(guest.table()))
              .allMatch(other -> Objects.equals(other.guard().prefix(), guest.guard().prefix()));
      return new Session(
          guest.schema(),
          guest.table(),
          guest.options(),
          guardsAgree ? guest.requests() : new Requests(guest.table(), guest.options()),
          guest.backfills(),
          null,
          null);
    }
  }

  private final Whole whole;
  private final Session session;

  private Transaction(Whole whole, Session session) {
    this.whole = whole;
    this.session = session;
  }

  /** Calls {@code collect} once, and commits what it asked for through that SDK client. */
  public static Op<Op.Nothing> run(
      Session session,
      Object client,
      @Nullable String idempotencyToken,
      Consumer<Transaction> collect) {
    Whole whole = new Whole(session, client);
    Transaction transaction = new Transaction(whole, session);
    try {
      collect.accept(transaction);
    } finally {
      whole.closed = true;
    }
    Commit commit = new Commit(session, whole.name);
    for (Action action : whole.actions) {
      commit.takeIn(whole.sharedBy(action.table()));
      commit.add(action.table(), action.binding(), action.step());
    }
    Op<Op.Nothing> run =
        commit
            .run()
            .then(
                done -> {
                  whole.applied = commit;
                  return Op.NOTHING;
                });
    if (idempotencyToken == null) {
      return run;
    }
    IdempotencyMark mark = new IdempotencyMark(session, idempotencyToken, transaction.contents());
    if (whole.actions.stream().anyMatch(action -> action.step().returnsOld())) {
      mark.sign(() -> whole.applied = commit);
    }
    commit.add(mark);
    return mark.forgivingARepeat(whole.name, run);
  }

  public <T, K extends ItemKey<T>, U, C> Actions<T, K, U, C> actions(Mapping<T, K, U, C> mapping) {
    return new Actions<>(session.schema().binding(mapping));
  }

  @Override
  @SuppressWarnings("unchecked") // A guest has the actions of its own transactions.
  public <X> X on(DynaloomTable<X> table) {
    return (X) guest(table).actionsIn(this);
  }

  @Override
  @SuppressWarnings("unchecked") // As above.
  public <X> X on(AsyncDynaloomTable<X> table) {
    return (X) guest(table).actionsIn(this);
  }

  @Override
  public void named(String name) {
    requireOpen();
    if (Objects.requireNonNull(name, "name").isBlank()) {
      throw new IllegalArgumentException("The transaction's name is blank");
    }
    whole.name = name;
  }

  /**
   * The part of a guest. All runs under the host's options, so there is one clock and one bound.
   */
  @SuppressWarnings("ReferenceEquality") // A wrapper may pass equals on to the client inside it.
  public Transaction joinedBy(Session guest, Object client) {
    Session host = whole.host;
    if (client != whole.client) {
      throw new IllegalArgumentException(
          "Table "
              + guest.table()
              + " was opened on another client than table "
              + host.table()
              + ". A transaction is one request, so open both on the same client object");
    }
    Session author = guest.author() != null ? guest : host;
    return new Transaction(
        whole,
        new Session(
            guest.schema(),
            guest.table(),
            host.options(),
            new Requests(
                guest.table(),
                host.options(),
                guest.guard().within(host.guard(), guest.schema().tenants(), guest.table())),
            guest.backfills(),
            author.author(),
            author.reason()));
  }

  private void requireOpen() {
    if (whole.closed) {
      throw new IllegalStateException(
          "The transaction's lambda has returned, so it takes no more actions");
    }
  }

  private static Guest<?> guest(Object table) {
    if (!(Objects.requireNonNull(table, "table") instanceof Guest<?> guest)) {
      throw new IllegalArgumentException(
          "A transaction takes only a table that its on(client) made, and not a "
              + table.getClass().getName());
    }
    return guest;
  }

  /** A text that is the same for the same actions, in any JVM. */
  private String contents() {
    StringBuilder text = new StringBuilder();
    for (Action action : whole.actions) {
      Step step = action.step();
      TypeLayout type = action.binding().type();
      Placeholders placeholders = new Placeholders();
      String table = action.table().table();
      text.append(table.equals(session.table()) ? "" : table + "/")
          .append(type.name())
          .append(step.kind())
          .append(step.initial() == null ? "" : " OR CREATE")
          .append(
              Comparisons.canonical(
                  Timestamps.without(
                      type, Objects.requireNonNullElse(step.initial(), step.attributes()))))
          .append(Change.render(step.changes(), placeholders))
          .append(orderOf(step.changes()))
          .append(step.condition() == null ? "" : step.condition().sorted().render(placeholders))
          .append(placeholders.names())
          .append(
              Comparisons.canonical(
                  Objects.requireNonNullElse(
                      placeholders.values(), Map.<String, AttributeValue>of())));
    }
    return text.toString();
  }

  /** An expression groups changes by clause, which loses their order where they overlap. */
  private static String orderOf(List<Change> changes) {
    StringBuilder order = new StringBuilder();
    for (int later = 0; later < changes.size(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        Change first = changes.get(earlier);
        Change second = changes.get(later);
        if (first.clause().compareTo(second.clause()) > 0 && first.path().overlaps(second.path())) {
          order.append(" ").append(earlier).append("<").append(later);
        }
      }
    }
    return order.toString();
  }

  /** The actions on one type. */
  public final class Actions<T, K extends ItemKey<T>, U, C>
      implements EntityActions<T, K, U, C>, EdgeActions<T, K, U, C> {
    private final TypedBinding<T, K, U, C> binding;

    private Actions(TypedBinding<T, K, U, C> binding) {
      this.binding = binding;
    }

    @Override
    public void create(T value) {
      add(Step.of(Write.Kind.CREATE, binding.write(value)));
    }

    @Override
    public void link(T edge) {
      create(edge);
    }

    @Override
    public void put(T value) {
      add(Step.of(Write.Kind.PUT, binding.write(value)));
    }

    @Override
    public void putIf(T value, Function<C, Condition> condition) {
      add(Step.of(Write.Kind.PUT, binding.write(value)).onlyIf(binding.condition(condition)));
    }

    @Override
    public void upsert(T initial, Consumer<U> changes) {
      add(Step.upsert(binding, binding.write(initial), binding.changes(changes)));
    }

    @Override
    public Supplier<Optional<T>> getAndDelete(K key) {
      Map<String, AttributeValue> id = binding.id(key);
      add(Step.getAndDelete(id));
      return () -> {
        Commit applied = whole.applied;
        if (applied == null) {
          throw new IllegalStateException(
              "What "
                  + binding.describe(id)
                  + " held is known only once this call has applied the transaction. "
                  + "It has not ended, has failed, or found that its token had been used");
        }
        return applied.deleted(session, binding, id);
      };
    }

    @Override
    public void update(K key, Consumer<U> changes) {
      add(Step.update(binding.id(key), binding.changes(changes)));
    }

    @Override
    public void update(K key, Consumer<U> changes, Function<C, Condition> condition) {
      add(
          Step.update(binding.id(key), binding.changes(changes))
              .onlyIf(binding.condition(condition)));
    }

    @Override
    public void delete(K key) {
      add(Step.of(Write.Kind.DELETE, binding.id(key)));
    }

    @Override
    public void delete(K key, Function<C, Condition> condition) {
      add(Step.of(Write.Kind.DELETE, binding.id(key)).onlyIf(binding.condition(condition)));
    }

    @Override
    public void unlink(K key) {
      delete(key);
    }

    @Override
    public void unlink(K key, Function<C, Condition> condition) {
      delete(key, condition);
    }

    @Override
    public void check(K key, Function<C, Condition> condition) {
      add(Step.of(Write.Kind.CHECK, binding.id(key)).onlyIf(binding.condition(condition)));
    }

    private void add(Step step) {
      requireOpen();
      whole.actions.add(new Action(session, binding, step));
    }
  }
}
