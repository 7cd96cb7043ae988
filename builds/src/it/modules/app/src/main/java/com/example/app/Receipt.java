package com.example.app;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
record Receipt(@Id long id, String ödeyen) {}
