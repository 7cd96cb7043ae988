package dev.dynaloom.runtime.internal.wire;

import dev.dynaloom.internal.key.Times;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes the values of a body that has been checked, each from its {@link WireNode}. Beside {@link
 * #value} there are short cuts for the commonest types, which decline all but their plainest form.
 */
public final class WireValues {
  /** What {@link #whole} gives when it declines. */
  public static final long NOT_WHOLE = Long.MIN_VALUE;

  /** Any number of so many digits fits a long. */
  private static final int MAX_DIGITS = 18;

  private final byte[] body;
  private final AsciiText ascii;
  final long[] nodes;
  final BodyNames names;

  WireValues(byte[] body, long[] nodes, BodyNames names) {
    this.body = body;
    this.ascii = new AsciiText(body);
    this.nodes = nodes;
    this.names = names;
  }

  /** What the SDK would have made of the node. */
  public AttributeValue value(long node) {
    return switch (WireNode.type(node)) {
      case WireNode.S -> repeatable(node);
      case WireNode.N -> AttributeValues.number(text(node));
      case WireNode.B -> AttributeValue.fromB(bytes(node));
      case WireNode.M -> AttributeValues.map(new WireRow(this, node));
      case WireNode.L -> AttributeValues.list(members(node, this::value));
      case WireNode.SS -> AttributeValue.fromSs(members(node, this::text));
      case WireNode.NS -> AttributeValue.fromNs(members(node, this::text));
      case WireNode.BS -> AttributeValue.fromBs(members(node, this::bytes));
      case WireNode.NULL -> AttributeValue.fromNul(true);
      default -> AttributeValues.bool(WireNode.type(node) == WireNode.TRUE);
    };
  }

  public @Nullable String string(long node) {
    return WireNode.type(node) == WireNode.S ? text(node) : null;
  }

  /** A number that is a few digits and perhaps a minus, or else {@link #NOT_WHOLE}. */
  public long whole(long node) {
    return WireNode.type(node) == WireNode.N ? digits(node, -1) : NOT_WHOLE;
  }

  /** The same with perhaps a point between the digits. */
  public @Nullable BigDecimal decimal(long node) {
    if (WireNode.type(node) != WireNode.N) {
      return null;
    }
    int start = WireNode.start(node);
    int last = start + WireNode.length(node) - 1;
    int point = last - 1;
    while (point > start && body[point] != '.') {
      point--;
    }
    long unscaled = digits(node, point > start ? point : -1);
    return unscaled == NOT_WHOLE
        ? null
        : BigDecimal.valueOf(unscaled, point > start ? last - point : 0);
  }

  /** An instant as Dynaloom writes one. */
  public @Nullable Instant instant(long node) {
    return isAsciiString(node)
        ? Times.parsePlain(ascii, WireNode.start(node), WireNode.length(node))
        : null;
  }

  public @Nullable WireRow map(long node) {
    return WireNode.type(node) == WireNode.M ? new WireRow(this, node) : null;
  }

  /** The size of a list all of whose elements are maps; -1 for anything else. */
  public int mapsIn(long node) {
    if (WireNode.type(node) != WireNode.L) {
      return -1;
    }
    for (int i = 0; i < WireNode.length(node); i++) {
      if (WireNode.type(member(node, i)) != WireNode.M) {
        return -1;
      }
    }
    return WireNode.length(node);
  }

  /** One of the maps that {@link #mapsIn} counted. */
  public WireRow mapIn(long list, int index) {
    return new WireRow(this, member(list, index));
  }

  <T> List<T> members(long node, LongFunction<T> reader) {
    List<T> members = new ArrayList<>(WireNode.length(node));
    for (int i = 0; i < WireNode.length(node); i++) {
      members.add(reader.apply(member(node, i)));
    }
    return members;
  }

  private long member(long container, int index) {
    return nodes[WireNode.start(container) + index];
  }

  /** A row's type, or an enum's name, is mostly that of the row before. */
  private AttributeValue repeatable(long node) {
    BodyNames.Name name = names.get(WireNode.name(node));
    AttributeValue last = name.lastString;
    if (last != null && isAsciiString(node) && spells(node, last.s())) {
      return last;
    }
    AttributeValue fresh = AttributeValues.string(text(node));
    name.lastString = fresh;
    return fresh;
  }

  /** From the end, where keys differ. */
  private boolean spells(long node, String text) {
    int start = WireNode.start(node);
    boolean same = text.length() == WireNode.length(node);
    for (int i = text.length() - 1; same && i >= 0; i--) {
      same = text.charAt(i) == body[start + i];
    }
    return same;
  }

  private long digits(long node, int point) {
    int at = WireNode.start(node);
    int end = at + WireNode.length(node);
    boolean negative = body[at] == '-';
    at += negative ? 1 : 0;
    if (at == end || end - at > MAX_DIGITS) {
      return NOT_WHOLE;
    }
    long value = 0;
    for (; at < end; at++) {
      int digit = body[at] - '0';
      if (digit >= 0 && digit <= 9) {
        value = 10 * value + digit;
      } else if (at != point) {
        return NOT_WHOLE;
      }
    }
    return negative ? -value : value;
  }

  private static boolean isAsciiString(long node) {
    return WireNode.type(node) == WireNode.S && WireNode.writing(node) == JsonString.ASCII;
  }

  private String text(long node) {
    int start = WireNode.start(node);
    return JsonString.decode(body, start, start + WireNode.length(node), WireNode.writing(node));
  }

  private SdkBytes bytes(long node) {
    return SdkBytes.fromByteArrayUnsafe(Base64.getDecoder().decode(text(node)));
  }
}
