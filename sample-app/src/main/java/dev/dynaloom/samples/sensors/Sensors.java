package dev.dynaloom.samples.sensors;

import dev.dynaloom.Table;

/** Time series in one table, with no index. */
@Table(name = "sensors", entities = Reading.class)
interface Sensors {}
