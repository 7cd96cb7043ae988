package dev.dynaloom.benchmarks.model;

import dev.dynaloom.Table;

@Table(
    name = "shop",
    entities = {Order.class, Job.class, Person.class, Account.class, Tag.class},
    edges = {Follow.class, Interest.class})
interface Shop {}
