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

  /**
   * One byte, one more for a minus sign, and one for each pair of digits from the first to the last
   * that is not zero. Pairs are counted from the decimal point, so 1.5 has two.
   */
  public static int ofNumber(String number) {
    int end = Math.max(number.indexOf('E'), number.indexOf('e'));
    int exponent = end < 0 ? 0 : Integer.parseInt(number.substring(end + 1));
    end = end < 0 ? number.length() : end;
    int point = number.indexOf('.') < 0 ? end : number.indexOf('.');
    int highest = Integer.MIN_VALUE;
    int lowest = 0;
    for (int i = 0; i < end; i++) {
      if (number.charAt(i) >= '1' && number.charAt(i) <= '9') {
        lowest = Math.floorDiv(exponent + (i < point ? point - 1 - i : point - i), 2);
        highest = Math.max(highest, lowest);
      }
    }
    return highest < lowest ? 1 : 2 + highest - lowest + (number.charAt(0) == '-' ? 1 : 0);
  }
}
