package com.example.values.model;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Version;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

@Entity
@Value.Immutable(prehash = true)
public interface Van {
  @Id
  String plate();

  List<String> drivers();

  Optional<AbstractEngine> engine();

  @Version
  @Value.Default
  default long version() {
    return 0;
  }

  @Value.Derived
  default int seats() {
    return drivers().size();
  }

  @Value.Immutable
  @Value.Style(get = {"get*", "is*"}, init = "set*", typeImmutable = "*", builder = "new")
  abstract class AbstractEngine {
    public abstract int getPower();

    public abstract boolean isElectric();
  }
}
