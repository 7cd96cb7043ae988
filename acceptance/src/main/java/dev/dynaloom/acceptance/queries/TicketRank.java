package dev.dynaloom.acceptance.queries;

public record TicketRank(int id, int rank) {}
