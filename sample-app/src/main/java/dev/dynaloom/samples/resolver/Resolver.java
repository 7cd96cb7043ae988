package dev.dynaloom.samples.resolver;

import dev.dynaloom.Table;

/** Support groups, with their contacts and the configuration items that they look after. */
@Table(
    name = "resolver",
    entities = {Group.class, Contact.class, ConfigItem.class},
    edges = {Membership.class, Assignment.class})
interface Resolver {}
