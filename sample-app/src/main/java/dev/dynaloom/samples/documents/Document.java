package dev.dynaloom.samples.documents;

import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Version;

/** A text that is revised over time. */
@Entity
@History(drafts = true)
public record Document(@Id String id, @Version long version, String title, String body) {}
