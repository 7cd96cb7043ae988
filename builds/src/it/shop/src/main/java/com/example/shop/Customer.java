package com.example.shop;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;

@Entity
public record Customer(@Id long id, String name, @Unique String email) {}
