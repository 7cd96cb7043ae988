package dev.dynaloom.samples.social;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.Unique;
import java.time.LocalDate;

@Table(
    name = "social",
    entities = {Social.User.class, Social.Order.class},
    edges = Social.Marriage.class)
interface Social {
  @Entity
  record User(@Id long id, String name, @Unique String email) {}

  @Edge(predicate = "Married", mirrored = true)
  record Marriage(@From(User.class) long person, @To(User.class) long spouse) {}

  @Entity
  @AccessPattern(name = "byCustomer", by = "customer", sortBy = "day")
  record Order(@Id String number, long customer, LocalDate day) {}
}
