package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Weighted;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.CompoundStore;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.NotFoundException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The actions on one type of edge. */
record Links<T, K extends ItemKey<T>, U>(Form<T, K, U> form) {
  Action link(Link link, long weight) {
    T edge = form.value(link, weight);
    return new Action(
        "link",
        link.canonical().key(),
        db -> form.store().apply(db).link(edge),
        tx -> form.actions().apply(tx).link(edge),
        model -> {
          model.linking().add(link.canonical());
          Reference.require(
              model.weights().putIfAbsent(link.canonical(), weight) == null,
              AlreadyExistsException.class);
        });
  }

  Action put(Link link, long weight) {
    T edge = form.value(link, weight);
    return new Action(
        "put",
        link.canonical().key(),
        db -> form.store().apply(db).put(edge),
        tx -> form.actions().apply(tx).put(edge),
        model -> model.weights().put(link.canonical(), weight));
  }

  Action addWeight(Link link, long amount) {
    K key = form.keyOf(link);
    Consumer<U> changes = edge -> form.addWeight().accept(edge, amount);
    return new Action(
        "update",
        link.canonical().key(),
        db -> form.store().apply(db).update(key, changes),
        tx -> form.actions().apply(tx).update(key, changes),
        model ->
            Reference.require(
                model
                        .weights()
                        .computeIfPresent(link.canonical(), (same, weight) -> weight + amount)
                    != null,
                NotFoundException.class));
  }

  Action unlink(Link link) {
    K key = form.keyOf(link);
    return new Action(
        "unlink",
        link.canonical().key(),
        db -> form.store().apply(db).unlink(key),
        tx -> form.actions().apply(tx).unlink(key),
        model -> model.weights().remove(link.canonical()));
  }

  Action upsert(Link link, long weight) {
    T edge = form.value(link, weight);
    Consumer<U> changes = stored -> form.addWeight().accept(stored, 1L);
    Answer answer = new Answer((before, after) -> after.weights().get(link.canonical()));
    return new Action(
        "upsert",
        link.canonical().key(),
        db -> answer.give(weightOf(link, compound(db).upsert(edge, changes))),
        tx -> form.actions().apply(tx).upsert(edge, changes),
        model -> model.weights().merge(link.canonical(), weight + 1, (old, initial) -> old + 1),
        answer);
  }

  Action getAndDelete(Link link) {
    K key = form.keyOf(link);
    Answer answer =
        new Answer((before, after) -> Optional.ofNullable(before.weights().get(link.canonical())));
    return new Action(
        "getAndDelete",
        link.canonical().key(),
        db -> answer.give(compound(db).getAndDelete(key).map(edge -> weightOf(link, edge))),
        tx -> {
          Supplier<Optional<T>> taken = form.actions().apply(tx).getAndDelete(key);
          answer.promise(() -> taken.get().map(edge -> weightOf(link, edge)));
        },
        unlink(link).effect(),
        answer);
  }

  Call putAll(List<Link> links, long weight) {
    return Call.bulk(
        "putAll",
        links.stream().map(link -> put(link, weight)).toList(),
        db ->
            form.store()
                .apply(db)
                .putAll(links.stream().map(link -> form.value(link, weight)).toList()));
  }

  Call unlinkAll(List<Link> links) {
    return Call.bulk(
        "unlinkAll",
        links.stream().map(this::unlink).toList(),
        db -> form.store().apply(db).unlinkAll(links.stream().map(form::keyOf).toList()));
  }

  /**
   * Its copies may be stale while a rename is under way, so only its ends and weight are judged.
   */
  private long weightOf(Link link, T edge) {
    assertThat(form.key().apply(edge)).isEqualTo(form.keyOf(link));
    return ((Weighted) edge).weight();
  }

  @SuppressWarnings("unchecked") // Each of these stores is both.
  private CompoundStore<T, K, U, ?> compound(NetworkTable db) {
    return (CompoundStore<T, K, U, ?>) form.store().apply(db);
  }
}
