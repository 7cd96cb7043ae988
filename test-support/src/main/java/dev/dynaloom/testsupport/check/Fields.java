package dev.dynaloom.testsupport.check;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.util.DefaultSdkAutoConstructMap;

/**
 * Reads members by their wire names, which requests and actions share though their classes don't.
 */
final class Fields {
  private Fields() {}

  static @Nullable Object get(SdkPojo owner, String name) {
    SdkField<?> field = owner.sdkFieldNameToField().get(name);
    return field == null ? null : field.getValueOrDefault(owner);
  }

  @SuppressWarnings("unchecked") // The API model fixes each member's type.
  static <V> Map<String, V> map(SdkPojo owner, String name) {
    Object map = get(owner, name);
    return map == null ? DefaultSdkAutoConstructMap.getInstance() : (Map<String, V>) map;
  }
}
