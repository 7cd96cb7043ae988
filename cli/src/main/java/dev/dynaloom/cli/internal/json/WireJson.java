package dev.dynaloom.cli.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.core.util.SdkAutoConstructMap;

/**
 * The SDK's requests, descriptions and rows in DynamoDB's own JSON, as the AWS CLI takes and prints
 * it.
 */
public final class WireJson {
  private WireJson() {}

  public static JsonElement of(@Nullable Object value) {
    if (value instanceof SdkPojo pojo) {
      JsonObject object = new JsonObject();
      for (SdkField<?> field : pojo.sdkFields()) {
        Object member = field.getValueOrDefault(pojo);
        if (member != null
            && !(member instanceof SdkAutoConstructList<?>)
            && !(member instanceof SdkAutoConstructMap<?, ?>)) {
          object.add(field.locationName(), of(member));
        }
      }
      return object;
    }
    if (value instanceof Map<?, ?> map) {
      JsonObject object = new JsonObject();
      map.forEach((name, entry) -> object.add(String.valueOf(name), of(entry)));
      return object;
    }
    if (value instanceof List<?> list) {
      JsonArray array = new JsonArray();
      list.forEach(element -> array.add(of(element)));
      return array;
    }
    return scalar(value);
  }

  private static JsonElement scalar(@Nullable Object value) {
    if (value instanceof SdkBytes bytes) {
      return new JsonPrimitive(Base64.getEncoder().encodeToString(bytes.asByteArrayUnsafe()));
    }
    if (value instanceof Number number) {
      return new JsonPrimitive(number);
    }
    if (value instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    }
    return value == null ? JsonNull.INSTANCE : new JsonPrimitive(value.toString());
  }
}
