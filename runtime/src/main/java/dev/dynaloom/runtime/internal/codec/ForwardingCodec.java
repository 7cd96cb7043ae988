package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores a type in the same way as another codec stores its own. */
abstract class ForwardingCodec<V, S> extends Codec<V> {
  final Codec<S> inner;

  ForwardingCodec(Codec<S> inner) {
    this.inner = inner;
  }

  @Override
  boolean holdsRecords() {
    return inner.holdsRecords();
  }

  @Override
  AttributeValue keepUnknown(AttributeValue stored, AttributeValue fresh) {
    return fresh.type() == AttributeValue.Type.NUL ? fresh : inner.keepUnknown(stored, fresh);
  }

  @Override
  @Nullable AttributeValue withoutInitialValues(AttributeValue stored) {
    return stored.type() == AttributeValue.Type.NUL ? null : inner.withoutInitialValues(stored);
  }

  @Override
  void requireNoUnknown(Path path, AttributeValue fresh, List<Expr> conditions) {
    if (fresh.type() != AttributeValue.Type.NUL) {
      inner.requireNoUnknown(path, fresh, conditions);
    }
  }

  @Override
  @Nullable List<AttributeValue> spellings(AttributeValue value) {
    return value.type() == AttributeValue.Type.NUL ? List.of(value) : inner.spellings(value);
  }

  @Override
  boolean merges() {
    return inner.merges();
  }

  @Override
  Change.@Nullable Merging mergingOf(AttributeValue members) {
    return inner.mergingOf(members);
  }

  @Override
  AttributeValue.@Nullable Type usualType() {
    return inner.usualType();
  }

  @Override
  @Nullable Expr unusual(Path path) {
    return inner.unusual(path);
  }

  @Override
  void requireSimilar(Path path, AttributeValue value, List<Expr> conditions) {
    inner.requireSimilar(path, value, conditions);
  }

  @Override
  @Nullable Expr surely(Path path, When.Operator side, AttributeValue value) {
    return inner.surely(path, side, value);
  }

  @Override
  AttributeValue sortable(AttributeValue stored) {
    return inner.sortable(reread(stored));
  }

  @Override
  @Nullable Expr plainTime(Path path) {
    return inner.plainTime(path);
  }

  @Override
  boolean meansAbsent(AttributeValue stored) {
    return inner.meansAbsent(stored);
  }

  @Override
  AttributeValue literal(String text) {
    return inner.literal(text);
  }

  @Override
  AttributeType scalarType() {
    return inner.scalarType();
  }
}
