package dev.dynaloom.samples.offices;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.util.List;

/** Offices whose places have names that begin alike. */
public final class OfficesExample implements Example {
  private static final Office MINSTER = new Office("UK", "England", "York", "Minster", 12);
  private static final Office STATION = new Office("UK", "England", "York", "Station", 40);
  private static final Office MILL = new Office("UK", "England", "Yorkley", "Mill", 3);
  private static final Office DOCKS = new Office("UK", "Scotland", "Dundee", "Docks", 25);
  private static final Office HARBOUR = new Office("US", "New York", "New York", "Harbour", 90);

  private final OfficesTable db;

  public OfficesExample(Stage stage) {
    db = OfficesTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.office().putAll(List.of(MINSTER, STATION, MILL, DOCKS, HARBOUR));
  }

  @Override
  public List<Question> questions() {
    var inYork = db.office().inCountry("UK").state("England").city("York");
    return List.of(
        Question.list(
            "The offices in the UK",
            db.office().inCountry("UK"),
            List.of(MINSTER, STATION, MILL, DOCKS)),
        Question.list(
            "The offices in England",
            db.office().inCountry("UK").state("England"),
            List.of(MINSTER, STATION, MILL)),
        Question.list("The offices in York, and not in Yorkley", inYork, List.of(MINSTER, STATION)),
        Question.list(
            "The offices in cities that begin with York",
            db.office().inCountry("UK").state("England").city(KeyRange.startsWith("York")),
            List.of(MINSTER, STATION, MILL)));
  }
}
