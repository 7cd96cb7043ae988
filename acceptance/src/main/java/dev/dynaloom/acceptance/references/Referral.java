package dev.dynaloom.acceptance.references;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.References;
import dev.dynaloom.To;

@Edge(predicate = "Referred", mirrored = true, inverse = "ReferredBy")
record Referral(
    @From(Doctor.class) long doctorId,
    @To(Doctor.class) long colleagueId,
    @References(Clinic.class) long clinicId,
    @Copy(via = "colleagueId", field = "title") String colleagueTitle,
    @Copy(via = "clinicId", field = "name") String clinicName) {}
