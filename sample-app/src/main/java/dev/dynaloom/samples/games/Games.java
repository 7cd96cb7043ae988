package dev.dynaloom.samples.games;

import dev.dynaloom.Table;

/** The games that players have been invited to. */
@Table(name = "games", entities = Game.class)
interface Games {}
