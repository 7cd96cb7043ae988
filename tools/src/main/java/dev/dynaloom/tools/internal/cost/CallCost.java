package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.List;
import java.util.function.Predicate;

/**
 * What one call of an operation takes.
 *
 * @param request the request that does the work, such as {@code PutItem}
 * @param requests all that it sends, reads before a write included
 * @param items the items that a read returns
 */
public record CallCost(
    ApiOperation operation, String request, long requests, double items, List<Touch> touches) {

  public double readUnits() {
    return units(touch -> !touch.isWrite());
  }

  public double writeUnits() {
    return units(Touch::isWrite);
  }

  public double units(Predicate<Touch> which) {
    return touches.stream().filter(which).mapToDouble(Touch::units).sum();
  }
}
