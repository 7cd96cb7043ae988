package com.example.values.model;

import com.google.auto.value.AutoValue;
import com.google.auto.value.extension.memoized.Memoized;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import java.util.Optional;

@Entity
@AutoValue
public abstract class Parcel {
  @Id
  public abstract String code();

  public abstract Size size();

  public abstract Optional<String> note();

  public static Builder builder() {
    return new AutoValue_Parcel.Builder();
  }

  public abstract Builder toBuilder();

  @Memoized
  public String label() {
    return "Parcel " + code();
  }

  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder setCode(String code);

    public abstract Builder setSize(Size size);

    public abstract Builder setNote(String note);

    public abstract Parcel build();
  }

  @AutoValue
  public abstract static class Size {
    public abstract int getGrams();

    public abstract boolean isBulky();

    public static Size create(int grams, boolean bulky) {
      return new AutoValue_Parcel_Size(grams, bulky);
    }
  }
}
