package dev.dynaloom.samples.sensors;

import dev.dynaloom.Table;

/** Time series in one table. Its one index holds only the hourly figures. */
@Table(name = "sensors", entities = Reading.class)
interface Sensors {}
