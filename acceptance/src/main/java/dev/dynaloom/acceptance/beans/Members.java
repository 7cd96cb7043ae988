package dev.dynaloom.acceptance.beans;

import dev.dynaloom.Table;

/** The table of the manual's page on the Enhanced Client. */
@Table(name = "members", enhancedClient = true, entities = Subscriber.class)
interface Members {}
