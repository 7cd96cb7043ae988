package dev.dynaloom.acceptance.adopted.devicelog;

import dev.dynaloom.Index;
import dev.dynaloom.Table;

@Table(
    name = "DeviceStateLog",
    partitionKey = "DeviceID",
    sortKey = "State#Date",
    typeAttribute = "",
    indexes = {
      @Index(name = "GSI1", partitionKey = "Operator", sortKey = "Date"),
      @Index(name = "GSI2", partitionKey = "EscalatedTo", sortKey = "State#Date")
    },
    entities = Log.class)
interface DeviceStateLog {}
