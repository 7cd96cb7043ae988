package dev.dynaloom.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measurements of one thing, a round each. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  double last() {
    return values.get(values.size() - 1);
  }

  double median() {
    return quantile(0.5);
  }

  /** This over the other in each round, so that both saw the same machine. */
  Samples over(Samples other) {
    Samples ratios = new Samples();
    for (int i = 0; i < values.size(); i++) {
      ratios.add(values.get(i) / other.values.get(i));
    }
    return ratios;
  }

  /** The median, with the 10th and 90th percentiles. */
  String asRatio() {
    return String.format(
        Locale.ROOT, "%.2fx (%.2f to %.2f)", median(), quantile(0.1), quantile(0.9));
  }

  private double quantile(double fraction) {
    return values.stream().sorted().toList().get((int) Math.round(fraction * (values.size() - 1)));
  }
}
