package dev.dynaloom.acceptance.adopted.forms;

import dev.dynaloom.Attribute;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;

/** No sort key. */
@Table(
    name = "adopted-sessions",
    partitionKey = "id",
    sortKey = "",
    typeAttribute = "",
    entities = {Sessions.Login.class, Sessions.Setting.class})
interface Sessions {
  @Entity
  @Keys(partition = "login:{token}")
  record Login(@Id @Attribute(keyOnly = true) String token, String user, int hits) {}

  @Entity
  @Keys(partition = "setting:{name}")
  record Setting(@Id @Attribute(keyOnly = true) String name, String text) {}
}
