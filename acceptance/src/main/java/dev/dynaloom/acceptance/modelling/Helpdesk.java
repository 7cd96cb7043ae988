package dev.dynaloom.acceptance.modelling;

import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Table;

@Table(
    name = "helpdesk",
    entities = {Agent.class, Reply.class, Team.class, Ticket.class})
@ItemCollection(
    name = "thread",
    by = "ticketId",
    members = {
      @Member(Ticket.class),
      @Member(value = Reply.class, name = "replies", sortBy = "number")
    })
interface Helpdesk {}
