package dev.dynaloom.acceptance.faults;

import dev.dynaloom.Table;

@Table(
    name = "network",
    entities = {
      Person.class,
      Club.class,
      Place.class,
      Ticket.class,
      Note.class,
      Lease.class,
      Charter.class
    },
    edges = {
      Friendship.class,
      Follow.class,
      Membership.class,
      Like.class,
      Visit.class,
      Meeting.class,
      Glance.class,
      Signature.class
    })
interface Network {}
