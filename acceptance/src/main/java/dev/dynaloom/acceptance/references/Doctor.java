package dev.dynaloom.acceptance.references;

import dev.dynaloom.Copy;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.References;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Version;

@Entity
@History
record Doctor(
    @Id long id,
    String name,
    String title,
    @References(Doctor.class) @Nullable Long mentorId,
    @Copy(via = "mentorId", field = "name") @Nullable String mentorName,
    @TotalOf(value = Doctor.class, via = "mentorId") long mentees,
    @Version long version) {}
