package com.example.domain;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;
import lombok.Data;

@Data
@Entity
public class Invoice {
  @Id private long id;

  @Unique(ignoreCase = true)
  private String title;

  private Payment payment;
}
