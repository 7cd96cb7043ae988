package dev.dynaloom.runtime.internal.codec;

import java.util.function.Supplier;

/** Makes a bean's primitive read as it does in the Enhanced Client where a row lacks it. */
public final class InitialValue {
  private InitialValue() {}

  /** The field with the value that a new bean has as its default, so that conditions see it too. */
  public static <V> StoredField<V> of(StoredField<V> field, Supplier<V> inNewBean) {
    try {
      return new StoredField<>(
          field.name(),
          field.attribute(),
          field.codec(),
          field.encode(inNewBean.get()),
          field.emptyIsAbsent(),
          true);
    } catch (RuntimeException noEmptyValue) {
      // A builder may refuse to build from nothing. The default stays zero or false.
      return field;
    }
  }
}
