package dev.dynaloom.tools.internal.report;

import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A name in its type's colour.
 *
 * @param hue in degrees, or null for what belongs to no type
 */
public record Label(String name, @Nullable Integer hue) {
  /** Steps of this angle keep any number of hues apart. */
  private static final double GOLDEN_ANGLE = 137.5;

  private static final int FIRST_HUE = 255;

  static Label of(DesignUnderLoad design, String type, String name) {
    List<String> types =
        Stream.concat(design.model().entities().stream(), design.model().edges().stream())
            .map(ItemType::typeName)
            .toList();
    int position = types.indexOf(type);
    return new Label(name, position < 0 ? null : (int) (FIRST_HUE + position * GOLDEN_ANGLE) % 360);
  }

  static Label of(DesignUnderLoad design, String type) {
    return of(design, type, type);
  }
}
