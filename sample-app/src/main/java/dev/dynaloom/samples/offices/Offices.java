package dev.dynaloom.samples.offices;

import dev.dynaloom.Table;

/** A company's offices around the world. */
@Table(name = "offices", entities = Office.class)
interface Offices {}
