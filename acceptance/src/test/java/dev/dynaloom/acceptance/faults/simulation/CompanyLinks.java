package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.NetworkTransaction;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.EdgeActions;
import dev.dynaloom.runtime.EdgeStore;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.NotFoundException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The actions on one of the company's types of edge, whose values the model holds like entities.
 *
 * @param canonical gives a symmetric link its lower end first
 */
record CompanyLinks<T, K extends ItemKey<T>, U>(
    EdgeStore<T, K, U, ?> store,
    Function<NetworkTransaction, EdgeActions<T, K, U, ?>> actions,
    Function<T, K> key,
    UnaryOperator<T> canonical) {

  Action link(T edge) {
    return new Action(
        "link",
        id(edge),
        db -> store.link(edge),
        tx -> actions.apply(tx).link(edge),
        model -> {
          model.linking().addAll(Dependence.of(id(edge), canonical.apply(edge)));
          Reference.require(
              model.entities().putIfAbsent(id(edge), canonical.apply(edge)) == null,
              AlreadyExistsException.class);
        });
  }

  Action put(T edge) {
    return new Action(
        "put",
        id(edge),
        db -> store.put(edge),
        tx -> actions.apply(tx).put(edge),
        model -> model.entities().put(id(edge), canonical.apply(edge)));
  }

  /** Changes the stored link that has the ends of this one. */
  Action update(T edge, Consumer<U> changes, UnaryOperator<T> change) {
    return new Action(
        "update",
        id(edge),
        db -> store.update(key.apply(edge), changes),
        tx -> actions.apply(tx).update(key.apply(edge), changes),
        model -> {
          Reference.require(model.get(id(edge)) != null, NotFoundException.class);
          model.entities().put(id(edge), change.apply(model.get(id(edge))));
        });
  }

  Action unlink(T edge) {
    return new Action(
        "unlink",
        id(edge),
        db -> store.unlink(key.apply(edge)),
        tx -> actions.apply(tx).unlink(key.apply(edge)),
        model -> model.entities().remove(id(edge)));
  }

  /** A batch reports failures under the keys that it was given, so it gets those of the model. */
  Call putAll(List<T> given) {
    List<T> edges = given.stream().map(canonical).toList();
    return Call.bulk("putAll", edges.stream().map(this::put).toList(), db -> store.putAll(edges));
  }

  Call unlinkAll(List<T> edges) {
    return Call.bulk(
        "unlinkAll",
        edges.stream().map(this::unlink).toList(),
        db -> store.unlinkAll(edges.stream().map(this::id).toList()));
  }

  K id(T edge) {
    return key.apply(canonical.apply(edge));
  }
}
