// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Unique;

/** An ordinary class, with a compound id. */
@Entity
public final class Stage {
  @Id(2)
  private final int number;

  @Id(1)
  private final String site;

  @Unique(within = "site")
  private final String name;

  public Stage(String site, int number, String name) {
    this.site = site;
    this.number = number;
    this.name = name;
  }

  public String getSite() {
    return site;
  }

  public int getNumber() {
    return number;
  }

  public String getName() {
    return name;
  }
}
