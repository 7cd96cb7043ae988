package dev.dynaloom.samples.feedback;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Restricted;
import java.time.Instant;
import java.util.UUID;

/** One customer's verdict on one member of staff. */
@Entity
@AccessPattern(name = "byStaff", by = "staffId", sortBy = "at")
public record Rating(
    @Id UUID id,
    String staffId,
    Instant at,
    int stars,
    String comment,
    @Restricted(to = "manager") String senderName,
    @Restricted(to = "manager") String senderEmail) {}
