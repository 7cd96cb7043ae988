package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Table;

@Table(name = "ticks", entities = Tick.class)
interface Ticks {}
