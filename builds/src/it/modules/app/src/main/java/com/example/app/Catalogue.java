package com.example.app;

import java.util.List;

/** Names the output of both generators. */
final class Catalogue {
  private static final ItemMapper MAPPER = new ItemMapperImpl();

  private Catalogue() {}

  static List<ItemView> issue(InventoryTable db, String issue) {
    return db.item().inIssue(issue).stream().map(MAPPER::view).toList();
  }
}
