package dev.dynaloom.internal.range;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one name in a scan's {@code by} tests. A scan has no templates to say so, and no key that a
 * {@code prefix} could shorten.
 */
public record ScanPart(String attribute, Transform transform) {
  private static final Pattern PREFIX = Pattern.compile("prefix\\((.*), [0-9]+\\)", Pattern.DOTALL);

  /** One for each name, in order. */
  public static List<ScanPart> of(Layout layout, PatternLayout scan) {
    List<String> attributes = layout.ownerOf(scan.kinds().get(0)).attributes();
    return scan.by().stream().map(name -> of(name, attributes)).toList();
  }

  private static ScanPart of(String name, List<String> attributes) {
    if (attributes.contains(name)) {
      return new ScanPart(name, Transform.NONE);
    }
    Matcher prefix = PREFIX.matcher(name);
    if (prefix.matches()) {
      return of(prefix.group(1), attributes);
    }
    return Arrays.stream(Transform.values())
        .filter(transform -> name.startsWith(transform.label() + "("))
        .map(t -> new ScanPart(name.substring(t.label().length() + 1, name.length() - 1), t))
        .findFirst()
        .orElse(new ScanPart(name, Transform.NONE));
  }

  /** Whether DynamoDB cannot test it, so that a {@link KeyCondition#trim} must. */
  public boolean isFolded() {
    return transform == Transform.IGNORE_CASE;
  }

  KeyPart.Field asText() {
    return new KeyPart.Field(attribute, ScalarType.TEXT, Encoding.NATURAL, transform, null);
  }
}
