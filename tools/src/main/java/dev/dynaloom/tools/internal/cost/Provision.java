package dev.dynaloom.tools.internal.cost;

import org.jspecify.annotations.Nullable;

/**
 * The capacity of the table or of one global index.
 *
 * @param index null for the table
 */
public record Provision(@Nullable String index, Units reads, Units writes) {

  /**
   * Capacity units.
   *
   * @param usual enough for the average load, and where auto scaling starts
   * @param most where auto scaling stops: twice what the peak needs, since the peak is a forecast
   */
  public record Units(long usual, long most) {
    private static final long LEAST_CEILING = 10;

    static Units of(double average, double peak, double utilization) {
      return new Units(
          Math.max(1, whole(average / utilization)),
          Math.max(LEAST_CEILING, 2 * whole(peak / utilization)));
    }

    /** Rounds up, but not for an error in the last binary digit. */
    private static long whole(double units) {
      return (long) Math.ceil(Math.min(units, 1e15) - 1e-9);
    }
  }
}
