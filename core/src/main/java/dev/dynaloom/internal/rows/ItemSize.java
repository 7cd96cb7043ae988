package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.layout.AttributeForm;
import java.util.Map;

/** Sizes as DynamoDB counts them, for its limits and its prices. */
public final class ItemSize {
  public static final int MAX_ITEM = 400 * 1024;
  public static final int MAX_PARTITION_KEY = 2048;
  public static final int MAX_SORT_KEY = 1024;

  /** A boolean or a null. */
  public static final int FLAG = 1;

  /** A list or a map, before its contents. */
  public static final int DOCUMENT = 3;

  /** Each element of a list or a map, before its name and value. */
  public static final int ELEMENT = 1;

  private ItemSize() {}

  public static <A> int of(Map<String, A> item, AttributeForm<A> form) {
    // forEach, since the entries of the SDK's maps are each wrapped anew.
    int[] size = {0};
    item.forEach((name, value) -> size[0] += Text.bytes(name) + form.size(value));
    return size[0];
  }

  /** One byte, one more for each two significant digits, and one for a minus sign. */
  public static int ofNumber(String number) {
    int first = -1;
    int last = -1;
    int digits = 0;
    for (int i = 0;
        i < number.length() && number.charAt(i) != 'E' && number.charAt(i) != 'e';
        i++) {
      char c = number.charAt(i);
      if (c >= '1' && c <= '9') {
        first = first < 0 ? digits : first;
        last = digits;
      }
      digits += c >= '0' && c <= '9' ? 1 : 0;
    }
    return first < 0 ? 1 : 1 + (last - first + 2) / 2 + (number.charAt(0) == '-' ? 1 : 0);
  }
}
