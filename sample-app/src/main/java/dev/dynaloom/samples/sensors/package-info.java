/** Sensor readings that expire, and hourly figures that outlast them. */
@NullMarked
package dev.dynaloom.samples.sensors;

import org.jspecify.annotations.NullMarked;
