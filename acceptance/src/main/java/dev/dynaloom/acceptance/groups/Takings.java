package dev.dynaloom.acceptance.groups;

import dev.dynaloom.Table;

@Table(name = "takings", entities = Sale.class)
interface Takings {}
