package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.EdgeActions;
import dev.dynaloom.runtime.EntityActions;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Collects the actions of one transaction. */
public final class Transaction {
  private record Action(Binding binding, Step step) {}

  private final Session session;
  private final List<Action> actions = new ArrayList<>();
  private boolean closed;

  private Transaction(Session session) {
    this.session = session;
  }

  /** Calls {@code collect} once, and commits what it asked for. */
  public static Op<Op.Nothing> run(
      Session session, @Nullable String idempotencyToken, Consumer<Transaction> collect) {
    Transaction transaction = new Transaction(session);
    try {
      collect.accept(transaction);
    } finally {
      transaction.closed = true;
    }
    Commit commit = new Commit(session, "transaction");
    transaction.actions.forEach(action -> commit.add(action.binding(), action.step()));
    return idempotencyToken == null
        ? commit.run()
        : new IdempotencyMark(session, idempotencyToken, transaction.contents()).run(commit);
  }

  public <T, K extends ItemKey<T>, U, C> Actions<T, K, U, C> actions(Mapping<T, K, U, C> mapping) {
    return new Actions<>(session.schema().binding(mapping));
  }

  /** A text that is the same for the same actions, in any JVM. */
  private String contents() {
    StringBuilder text = new StringBuilder();
    for (Action action : actions) {
      Step step = action.step();
      Placeholders placeholders = new Placeholders();
      text.append(action.binding().type().name())
          .append(step.kind())
          .append(Comparisons.canonical(step.attributes()))
          .append(Change.render(step.changes(), placeholders))
          .append(step.condition() == null ? "" : step.condition().sorted().render(placeholders))
          .append(placeholders.names())
          .append(
              Comparisons.canonical(
                  Objects.requireNonNullElse(
                      placeholders.values(), Map.<String, AttributeValue>of())));
    }
    return text.toString();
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
      if (closed) {
        throw new IllegalStateException(
            "The transaction's lambda has returned, so it takes no more actions");
      }
      actions.add(new Action(binding, step));
    }
  }
}
