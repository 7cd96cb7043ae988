package dev.dynaloom.acceptance.references;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;
import java.math.BigDecimal;

@Entity
@AccessPattern(name = "inCity", by = "city", sortBy = "at")
record Visit(
    @Id long id,
    @References(Clinic.class) long clinicId,
    @References(Doctor.class) @Nullable Long doctorId,
    int at,
    BigDecimal fee,
    boolean paid,
    @Copy(via = "clinicId", eventual = true) String city,
    @Copy(via = "doctorId", field = "name") @Nullable String doctorName) {}
