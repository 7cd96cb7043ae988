package dev.dynaloom.acceptance.release02;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.TenantField;
import dev.dynaloom.Unique;
import dev.dynaloom.UpgradedBy;

/** Has few fields, since a client must use every member that is generated for it. */
@Table(name = "release-gyms", entities = Gyms.Locker.class)
public interface Gyms {
  @Entity
  @AccessPattern(name = "numbered", by = "number", acrossTenants = true)
  @UpgradedBy(SizeAsFlag.class)
  record Locker(
      @TenantField String gym,
      @Id int number,
      @Unique(acrossTenants = true) String code,
      boolean large) {}

  final class SizeAsFlag implements Converter<SizeAsFlag.Now, SizeAsFlag.Before> {
    record Now(boolean large) {}

    record Before(String size) {}

    @Override
    public Before toStored(Now now) {
      return new Before(now.large() ? "L" : "S");
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(before.size().equals("L"));
    }
  }
}
