package dev.dynaloom.acceptance.writes;

import dev.dynaloom.Table;

@Table(
    name = "desk",
    entities = {Agent.class, Team.class, Ticket.class, Article.class, Pass.class, Policy.class},
    edges = {Membership.class, Buddy.class, Watch.class})
interface Desk {}
