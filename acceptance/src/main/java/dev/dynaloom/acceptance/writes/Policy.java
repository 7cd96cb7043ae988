package dev.dynaloom.acceptance.writes;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Id;
import dev.dynaloom.Version;

@Entity
@History(drafts = true)
@AccessPattern(name = "byOwner", by = "owner")
public record Policy(@Id String id, String owner, String text, @Version int version) {}
