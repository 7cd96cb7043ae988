package com.example.library;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;

@Entity
public record Reader(@Id long id, String name, @Unique String email) {}
