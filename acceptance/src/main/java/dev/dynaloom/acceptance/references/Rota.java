package dev.dynaloom.acceptance.references;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.Nullable;
import dev.dynaloom.To;

@Edge(mirrored = true)
record Rota(
    @From(Doctor.class) long doctorId,
    @To(Clinic.class) long clinicId,
    @Copy(via = "doctorId", field = "name") String doctorName,
    @Copy(via = "clinicId", eventual = true) @Nullable String phone) {}
