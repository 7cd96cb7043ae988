package dev.dynaloom.tracker.model;

import dev.dynaloom.Table;

@Table(
    name = "tracker",
    entities = {
      Org.class,
      User.class,
      Member.class,
      ApiKey.class,
      Project.class,
      IssueCounter.class,
      Issue.class,
      Comment.class,
      Label.class
    },
    edges = IssueLabel.class)
interface Tracker {}
