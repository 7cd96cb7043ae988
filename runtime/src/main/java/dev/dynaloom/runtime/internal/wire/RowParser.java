package dev.dynaloom.runtime.internal.wire;

import dev.dynaloom.runtime.internal.wire.BodyNames.Name;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Checks the rows in a body and notes where their values lie, so that reading one later cannot
 * fail. It takes only what DynamoDB writes, with any white space and any escapes.
 */
final class RowParser {
  /** The most lists and maps around a value, the row included. DynamoDB stores no more. */
  static final int MAX_DEPTH = 33;

  /** In the order of the types of {@link WireNode}. */
  private static final List<String> TAGS =
      List.of("S", "N", "B", "M", "L", "SS", "NS", "BS", "NULL", "BOOL");

  // How the commonest values begin where there is no white space.
  private static final long OPEN_S = word("{\"S\":\"");
  private static final long OPEN_N = word("{\"N\":\"");
  private static final long OPEN_M = word("{\"M\":{");
  private static final long OPEN_L = word("{\"L\":[");
  private static final long OPEN_BOOL = word("{\"BOOL\":");
  private static final int OPENING = 6;
  private static final long OPENING_MASK = (1L << (Byte.SIZE * OPENING)) - 1;

  private final JsonScanner json;
  private final BodyNames names = new BodyNames();

  /** The members of the containers that are closed, with those of each side by side. */
  private long[] nodes = new long[128];

  private int size;

  /** The members so far of the containers that are open, after the rows. */
  private long[] open = new long[32];

  private int top;

  RowParser(JsonScanner json) throws UnusualBody {
    json.require(json.bytes.length <= WireNode.MAX_START);
    this.json = json;
  }

  /** Passes the name of the next member of an object, and its colon. */
  Name name() throws UnusualBody {
    return names.read(json, null);
  }

  /** Passes an array of rows. */
  void rows(Name owner) throws UnusualBody {
    json.expect('[');
    for (boolean more = !json.take(']'); more; more = json.hasMore(']')) {
      json.expect('{');
      push(map(owner, 1));
    }
  }

  /** All the rows that have been passed. It may be called once. */
  List<Map<String, AttributeValue>> finish() {
    WireValues values = new WireValues(json.bytes, nodes, names);
    List<Map<String, AttributeValue>> rows = new ArrayList<>(top);
    for (int i = 0; i < top; i++) {
      rows.add(new WireRow(values, open[i]));
    }
    return rows;
  }

  /** Passes the rest of an object that has been opened. */
  private long map(Name owner, int depth) throws UnusualBody {
    json.require(depth <= MAX_DEPTH);
    int first = top;
    Name previous = null;
    for (boolean more = !json.take('}'); more; more = json.hasMore('}')) {
      Name likely = previous == null ? owner.firstInside : previous.next;
      Name name = names.read(json, likely);
      if (name != likely) {
        if (previous == null) {
          owner.firstInside = name;
        } else {
          previous.next = name;
        }
      }
      push(value(name, depth));
      previous = name;
    }
    requireDistinctNames(first);
    return close(first, WireNode.M, owner);
  }

  /** The map will begin at {@code size}, which tells it from all others. */
  private void requireDistinctNames(int first) throws UnusualBody {
    for (int entry = first; entry < top; entry++) {
      Name name = names.get(WireNode.name(open[entry]));
      json.require(name.lastMap != size);
      name.lastMap = size;
    }
  }

  private long value(Name name, int depth) throws UnusualBody {
    long opening = json.wordAt(json.position) & OPENING_MASK;
    long node;
    if (opening == OPEN_S || opening == OPEN_N) {
      json.position += OPENING;
      node = text(opening == OPEN_S ? WireNode.S : WireNode.N, name);
    } else {
      node = content(openValue(opening), name, depth);
    }
    json.expect('}');
    return node;
  }

  /** Passes all that comes before a value's content, and gives its type. */
  private int openValue(long opening) throws UnusualBody {
    if (opening == OPEN_M || opening == OPEN_L) {
      json.position += OPENING - 1;
      return opening == OPEN_M ? WireNode.M : WireNode.L;
    }
    if (json.wordAt(json.position) == OPEN_BOOL) {
      json.position += Long.BYTES;
      return WireNode.TRUE;
    }
    json.expect('{');
    int type = TAGS.indexOf(json.string());
    json.require(type >= 0);
    json.expect(':');
    return type;
  }

  private long content(int type, Name name, int depth) throws UnusualBody {
    return switch (type) {
      case WireNode.S, WireNode.N, WireNode.B -> scalar(type, name);
      case WireNode.M -> {
        json.expect('{');
        yield map(name, depth + 1);
      }
      case WireNode.TRUE, WireNode.NULL -> {
        boolean set = json.take("true");
        json.require(set || (type == WireNode.TRUE && json.take("false")));
        yield WireNode.of(set ? type : WireNode.FALSE, JsonString.ASCII, name.number, 0, 0);
      }
      default -> array(type, name, depth + 1);
    };
  }

  private long array(int type, Name name, int depth) throws UnusualBody {
    json.require(type != WireNode.L || depth <= MAX_DEPTH);
    json.expect('[');
    int first = top;
    for (boolean more = !json.take(']'); more; more = json.hasMore(']')) {
      push(
          type == WireNode.L
              ? value(name, depth)
              : scalar(type == WireNode.BS ? WireNode.B : WireNode.S, name));
    }
    return close(first, type, name);
  }

  private long scalar(int type, Name name) throws UnusualBody {
    json.expect('"');
    int start = json.position;
    long node = text(type, name);
    json.require(type != WireNode.B || JsonString.isBase64(json.bytes, start, json.position - 1));
    return node;
  }

  private long text(int type, Name name) throws UnusualBody {
    int start = json.position;
    int length = json.closeString() - start;
    json.require(length < WireNode.MAX_LENGTH);
    return WireNode.of(type, json.writing, name.number, start, length);
  }

  /** Moves the open members from {@code first} on to the nodes, and gives their container. */
  private long close(int first, int type, Name name) throws UnusualBody {
    int start = size;
    int length = top - first;
    json.require(length < WireNode.MAX_LENGTH);
    size += length;
    top = first;
    if (size > nodes.length) {
      growNodes();
    }
    System.arraycopy(open, first, nodes, start, length);
    return WireNode.of(type, JsonString.ASCII, name.number, start, length);
  }

  /**
   * The rest of the body is taken to be as dense as what has been read, so once is often enough.
   */
  private void growNodes() {
    int expected = (int) ((long) (size + top) * json.bytes.length / json.position);
    nodes = Arrays.copyOf(nodes, Math.max(expected, size + size / 4));
  }

  private void push(long node) {
    if (top == open.length) {
      open = Arrays.copyOf(open, 4 * top);
    }
    open[top++] = node;
  }

  private static long word(String text) {
    byte[] bytes = Arrays.copyOf(text.getBytes(StandardCharsets.US_ASCII), Long.BYTES);
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong();
  }
}
