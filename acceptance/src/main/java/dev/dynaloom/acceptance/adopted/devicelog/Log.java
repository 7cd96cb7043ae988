package dev.dynaloom.acceptance.adopted.devicelog;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Nullable;
import dev.dynaloom.acceptance.adopted.WholeSeconds;
import java.time.LocalDateTime;

@Entity
@Keys(partition = "d#{device}", sort = "{state}#{date}")
@AccessPattern(
    name = "ofDevice",
    by = {"device", "state"},
    sortBy = "date")
@AccessPattern(name = "byOperator", by = "operator", sortBy = "date")
@AccessPattern(
    name = "escalatedTo",
    by = "supervisor",
    sortBy = {"state", "date"})
record Log(
    @Id @Attribute(keyOnly = true) long device,
    @Id @Attribute(name = "State") State state,
    @Id @Attribute(name = "Date", converter = WholeSeconds.class) LocalDateTime date,
    @Attribute(name = "Operator") String operator,
    @Attribute(name = "EscalatedTo") @Nullable String supervisor) {
  enum State {
    NORMAL,
    WARNING1,
    WARNING2,
    WARNING3,
    WARNING4
  }
}
