package dev.dynaloom.runtime.internal.wire;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A row, or a map inside one, that is still a response's bytes. It equals the map that the SDK
 * would have made, in the same order, but makes each value only when asked for it.
 */
public final class WireRow extends AbstractMap<String, AttributeValue> {
  /** What stands for an attribute that the row does not have. */
  public static final long NO_NODE = -1;

  private final WireValues source;
  private final int start;
  private final int end;

  WireRow(WireValues source, long node) {
    this.source = source;
    this.start = WireNode.start(node);
    this.end = start + WireNode.length(node);
  }

  /** For a row that is kept long or read often, as one of these holds on to its whole response. */
  public static Map<String, AttributeValue> detached(Map<String, AttributeValue> row) {
    return row instanceof WireRow ? new LinkedHashMap<>(row) : row;
  }

  /** What makes values of this row's nodes. */
  public WireValues source() {
    return source;
  }

  /** The attribute's node, or {@link #NO_NODE}. */
  public long nodeOf(@Nullable Object attribute) {
    BodyNames.Name name = attribute instanceof String text ? source.names.find(text) : null;
    if (name == null) {
      return NO_NODE;
    }
    long[] nodes = source.nodes;
    int likely = start + name.rank;
    if (likely < end && WireNode.name(nodes[likely]) == name.number) {
      return nodes[likely];
    }
    for (int at = start; at < end; at++) {
      if (WireNode.name(nodes[at]) == name.number) {
        name.rank = at - start;
        return nodes[at];
      }
    }
    return NO_NODE;
  }

  @Override
  public @Nullable AttributeValue get(@Nullable Object attribute) {
    long node = nodeOf(attribute);
    return node == NO_NODE ? null : source.value(node);
  }

  @Override
  public boolean containsKey(@Nullable Object attribute) {
    return nodeOf(attribute) != NO_NODE;
  }

  @Override
  public int size() {
    return end - start;
  }

  @Override
  public Set<Entry<String, AttributeValue>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return WireRow.this.size();
      }

      @Override
      public Iterator<Entry<String, AttributeValue>> iterator() {
        return new Entries();
      }
    };
  }

  private final class Entries implements Iterator<Entry<String, AttributeValue>> {
    private int next = start;

    @Override
    public boolean hasNext() {
      return next < end;
    }

    @Override
    public Entry<String, AttributeValue> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      long node = source.nodes[next++];
      return Map.entry(source.names.get(WireNode.name(node)).text, source.value(node));
    }
  }
}
