package dev.dynaloom.acceptance.streams;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;
import java.util.List;
import java.util.Map;

@Entity
public record Clerk(@Id int id, @Unique String name, Map<String, List<byte[]>> badges) {}
