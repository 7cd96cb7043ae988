package dev.dynaloom.acceptance.lapsing.after;

import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import dev.dynaloom.Unique;
import dev.dynaloom.UpgradedBy;
import java.math.BigDecimal;
import java.time.Instant;

@Table(name = "lapsing-after", entities = Passes.DayPass.class)
public interface Passes {
  @Entity
  @UpgradedBy(InPounds.class)
  record DayPass(@Id long id, @Unique String seat, BigDecimal pounds, @Ttl Instant until) {}

  final class InPounds implements Converter<InPounds.Now, InPounds.Before> {
    record Now(BigDecimal pounds) {}

    record Before(int pence) {}

    @Override
    public Before toStored(Now now) {
      return new Before(now.pounds().movePointRight(2).intValue());
    }

    @Override
    public Now fromStored(Before before) {
      return new Now(BigDecimal.valueOf(before.pence(), 2));
    }
  }
}
