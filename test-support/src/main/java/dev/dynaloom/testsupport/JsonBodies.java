package dev.dynaloom.testsupport;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.core.util.SdkAutoConstructMap;

/**
 * Writes the SDK's responses as JSON: as DynamoDB does, or in any other way that means the same.
 */
public final class JsonBodies {
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";
  private static final String ESCAPES = "\"\\/bfnrt";

  private final StringBuilder json = new StringBuilder();
  private final Random random;

  // One in so many places is varied, and none if it is zero.
  private final int spaces;
  private final int escapes;
  private final int orders;

  private JsonBodies(Random random, int spaces, int escapes, int orders) {
    this.random = random;
    this.spaces = spaces;
    this.escapes = escapes;
    this.orders = orders;
  }

  public static byte[] plain(SdkPojo response) {
    return new JsonBodies(new Random(0), 0, 0, 0).write(response);
  }

  /** With white space, escapes and an order of members that are drawn at random. */
  public static byte[] varied(SdkPojo response, Random random) {
    return new JsonBodies(random, 3 * random.nextInt(3), 15 * random.nextInt(3), random.nextInt(4))
        .write(response);
  }

  private byte[] write(SdkPojo response) {
    value(response);
    return json.toString().getBytes(StandardCharsets.UTF_8);
  }

  private void value(@Nullable Object value) {
    space();
    if (value instanceof SdkPojo pojo) {
      object(members(pojo));
    } else if (value instanceof Map<?, ?> map) {
      object(map);
    } else if (value instanceof List<?> list) {
      json.append('[');
      for (int i = 0; i < list.size(); i++) {
        json.append(i > 0 ? "," : "");
        value(list.get(i));
      }
      space();
      json.append(']');
    } else if (value instanceof SdkBytes bytes) {
      json.append('"').append(Base64.getEncoder().encodeToString(bytes.asByteArray())).append('"');
    } else if (value instanceof String text) {
      string(text);
    } else {
      json.append(value);
    }
    space();
  }

  private static Map<String, Object> members(SdkPojo pojo) {
    Map<String, Object> members = new LinkedHashMap<>();
    for (SdkField<?> field : pojo.sdkFields()) {
      Object value = field.getValueOrDefault(pojo);
      if (value != null
          && !(value instanceof SdkAutoConstructList || value instanceof SdkAutoConstructMap)) {
        members.put(field.locationName(), value);
      }
    }
    return members;
  }

  private void object(Map<?, ?> members) {
    List<?> names = new ArrayList<>(members.keySet());
    if (draws(orders)) {
      Collections.shuffle(names, random);
    }
    json.append('{');
    for (int i = 0; i < names.size(); i++) {
      json.append(i > 0 ? "," : "");
      value(names.get(i));
      json.append(':');
      value(members.get(names.get(i)));
    }
    space();
    json.append('}');
  }

  private void string(String text) {
    json.append('"');
    text.codePoints().forEach(this::character);
    json.append('"');
  }

  private void character(int point) {
    boolean alone = Character.getType(point) == Character.SURROGATE;
    int letter = ESCAPED.indexOf(point);
    if (point >= ' ' && point != '"' && point != '\\' && !alone && !draws(escapes)) {
      json.appendCodePoint(point);
    } else if (letter >= 0 && !draws(escapes)) {
      json.append('\\').append(ESCAPES.charAt(letter));
    } else {
      HexFormat hex = draws(escapes / 10) ? HexFormat.of().withUpperCase() : HexFormat.of();
      for (char unit : Character.toChars(point)) {
        json.append("\\u").append(hex.toHexDigits(unit));
      }
    }
  }

  private void space() {
    while (draws(spaces)) {
      json.append(" \n\r\t".charAt(random.nextInt(4)));
    }
  }

  private boolean draws(int oneIn) {
    return oneIn > 0 && random.nextInt(oneIn) == 0;
  }
}
