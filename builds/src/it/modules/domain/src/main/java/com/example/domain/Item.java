package com.example.domain;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import lombok.Value;

@Value
@Entity
@AccessPattern(name = "inIssue", by = "issue", sortBy = "index")
public class Item {
  @Id String isbn;
  String issue;
  int index;
  boolean illustrated;
  @Nullable String note;
}
